import { Hasher } from '../core/hash.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../core/time.ts';
import { type Command, MAX_COMMANDS_PER_TICK } from './commands.ts';
import type { GameEvent } from './events.ts';
import type { ContactRecord } from './physics/contacts.ts';
import { ContactListener } from './physics/contacts.ts';
import type { Rules } from './rules.ts';
import type { RunResult, Snapshot } from './snapshot.ts';
import { GrabSystem } from './systems/grab.ts';
import { RunStats } from './systems/run-stats.ts';
import { updateTimers } from './systems/timers.ts';
import { landDog, updateTowers } from './systems/towers.ts';
import { GameWorld } from './world.ts';
import { createSnapshot, hashWorld } from './world-readers.ts';

/** With 8, a tower of six rarely survives a jump. */
const VELOCITY_ITERATIONS = 20;
const POSITION_ITERATIONS = 4;
/** Units per second squared. Below this gravity, friction is scaled up to compensate for the lower weight. */
const FULL_FRICTION_GRAVITY = 700;
/** Units per second. A slower impact emits no `bounced` event. */
const MIN_BOUNCE_SPEED = 90;

/** One run: commands in, snapshots and events out. The same rules and commands always give the same run. */
export class Simulation {
  readonly world: GameWorld;
  readonly #grabSystem: GrabSystem;
  readonly #contactListener = new ContactListener();
  readonly #stats = new RunStats();
  readonly #historyHasher = new Hasher();

  constructor(rules: Rules) {
    this.world = new GameWorld(rules);
    this.#grabSystem = new GrabSystem(this.world);
    this.world.physics.on('pre-solve', this.#contactListener.onPreSolve);
    this.world.addListener(this.#stats.handlers);
    rules.start(this.world);
  }

  get tick(): number {
    return this.world.tick;
  }

  get isOver(): boolean {
    return this.world.isOver;
  }

  /** Advances one tick, and returns its events. */
  step(commands: readonly Command[] = []): readonly GameEvent[] {
    if (this.isOver) return [];
    const { world } = this;
    for (const command of commands.slice(0, MAX_COMMANDS_PER_TICK)) this.#applyCommand(command);
    if (!this.isOver) world.resumeCoroutines();
    // Nothing moves after the run ends; otherwise a tower that was scored when time ran out could also be delivered.
    if (!this.isOver) this.#updateEntities();
    if (world.status.isLessonActive) this.#stats.counts.lessonTickCount++;

    world.dispatchEvents();
    if (world.endReason) world.emit({ type: 'ended', reason: world.endReason, x: 0, y: 0 });
    if (++world.tick % TICKS_PER_SECOND === 0) hashWorld(this.#historyHasher, world);
    const { events } = world;
    world.events = [];
    return events;
  }

  getSnapshot(): Snapshot {
    return createSnapshot(this.world, this.#grabSystem.listHands());
  }

  /** Returns the id of the dog that a grab at (`x`, `y`) would take. */
  findDogIdAt(x: number, y: number): number | undefined {
    return this.#grabSystem.findDogAt(x, y)?.id;
  }

  /** Covers every command so far, the state at the end of each second, and the current state. */
  getHash(): string {
    return hashWorld(new Hasher(this.#historyHasher.value), this.world).hex;
  }

  getResult(): RunResult {
    const { status, tick, endReason, tallestTower } = this.world;
    const { counts, lossCounts } = this.#stats;
    return { score: status.score, tickCount: tick, endReason, tallestTower, ...counts, lossCounts: { ...lossCounts } };
  }

  #applyCommand(command: Command): void {
    const hasher = this.#historyHasher.addNumber(this.tick).addNumber(command.type.charCodeAt(0));
    if (command.type === 'finish') {
      this.world.endRun('finished');
      return;
    }
    hasher.addNumber(command.hand);
    if (command.type === 'release') hasher.addNumber(command.vx).addNumber(command.vy);
    else hasher.addNumber(command.x).addNumber(command.y);
    this.#grabSystem.applyCommand(command);
  }

  #updateEntities(): void {
    const { world } = this;
    for (const person of world.people) person.quirk?.next();
    this.#stepPhysics();
    for (const record of this.#contactListener.records.splice(0)) this.#handleContact(record);
    updateTowers(world);
    updateTimers(world);
  }

  #stepPhysics(): void {
    const { physics, dogs, people, gravity, rules } = this.world;
    this.#contactListener.frictionScale = rules.frictionScale * Math.max(1, FULL_FRICTION_GRAVITY / gravity);
    for (const person of people) person.prepareStep();
    this.#grabSystem.prepareStep();
    for (const dog of dogs) dog.prepareStep();
    physics.step(TICK_SECONDS, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    for (const person of people) person.finishStep();
    for (const dog of dogs) dog.finishStep(rules.ceilingY);
  }

  #handleContact({ dog, target, speed }: ContactRecord): void {
    if (typeof target === 'object') {
      if (dog.canLand) landDog(this.world, dog, target, speed);
      return;
    }
    if (speed > MIN_BOUNCE_SPEED) this.world.emit({ type: 'bounced', dogId: dog.id, speed, x: dog.x, y: dog.y });
    if (target === 'floor' && !dog.isGrounded) dog.setState({ type: 'loose', isGrounded: true });
  }
}
