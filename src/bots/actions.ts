import { BELLY } from '../content/characters/muncher.ts';
import { type Coroutine, waitSeconds } from '../core/coroutine.ts';
import { sin } from '../core/math.ts';
import type { Point } from '../core/point.ts';
import type { Random } from '../core/random.ts';
import { secondsToTicks, TICK_SECONDS } from '../core/time.ts';
import { getBellyArea } from '../sim/field.ts';
import { getDropPoint } from '../sim/landing-prediction.ts';
import type { DogSnapshot, PersonSnapshot } from '../sim/snapshot.ts';
import { BotHand } from './hand.ts';
import type { DelayedPerception } from './perception.ts';
import type { BotProfile } from './profiles.ts';
import { evaluateHead, type HeadEvaluator, selectDog, selectHead } from './targeting.ts';

/** The ratio of `moveSeconds` that each phase of a move takes. */
const PHASE_RATIOS = { notice: 0.2, reach: 0.35, carry: 0.45 };
/** Each phase's duration varies from its mean by up to this ratio. */
const DURATION_JITTER_RATIO = 0.25;
const RUB = { units: 26, radiansPerSecond: 28, maxSeconds: 2 };

/** The actions that a bot can perform, with the timing and aim error of its profile. */
export class BotActions {
  readonly profile: BotProfile;
  readonly perception: DelayedPerception;
  readonly hand: BotHand;
  readonly #random: Random;
  #pressedTick = 0;

  constructor(profile: BotProfile, perception: DelayedPerception, random: Random) {
    this.profile = profile;
    this.perception = perception;
    this.hand = new BotHand(perception);
    this.#random = random;
  }

  findUrgentDog(): DogSnapshot | undefined {
    return selectDog(
      this.perception.snapshot,
      this.profile,
      this.perception.lagSeconds + PHASE_RATIOS.reach * this.profile.moveSeconds,
    );
  }

  *waitToReact(): Coroutine {
    yield* waitSeconds(this.#samplePhaseSeconds('notice'));
  }

  /** Moves to the dog and presses. Returns false if the dog was seen to disappear first. */
  *grabDog({ id }: DogSnapshot): Coroutine<boolean> {
    const addAimError = this.#createAimError();
    const hasArrived = yield* this.hand.travelTo(this.#samplePhaseSeconds('reach'), (secondsLeft) => {
      const dog = this.perception.findDog(id);
      return dog && addAimError(this.perception.predictPosition(dog, secondsLeft));
    });
    if (!hasArrived) return false;
    this.hand.press();
    this.#pressedTick = this.perception.currentTick;
    return true;
  }

  /** Sets the held dog down on the best head, and waits for one if there is none. */
  *placeDog(evaluate: HeadEvaluator = evaluateHead): Coroutine {
    while (!this.#isHandSeenEmpty) {
      const seconds = this.#samplePhaseSeconds('carry');
      const head = selectHead(this.perception.snapshot, this.profile, this.perception.lagSeconds + seconds, evaluate);
      if (!head) yield;
      else if (yield* this.#carryToHead(head, seconds)) return;
    }
    this.hand.release();
  }

  /** Rubs the muncher's belly until his signal is seen to end. */
  *rubBelly({ id }: PersonSnapshot): Coroutine {
    const addAimError = this.#createAimError();
    const getBellyPoint = (seconds: number): Point | undefined => {
      const muncher = this.perception.findPerson(id);
      if (muncher?.signal !== 'tickle') return undefined;
      const { x, y } = getBellyArea(muncher, BELLY);
      return addAimError({ x: x + muncher.vx * (this.perception.lagSeconds + seconds), y });
    };
    if (!(yield* this.hand.travelTo(this.#samplePhaseSeconds('reach'), getBellyPoint))) return;
    this.hand.press();
    for (
      let tick = 0, point = getBellyPoint(0);
      point && tick < secondsToTicks(RUB.maxSeconds);
      tick++, point = getBellyPoint(0)
    ) {
      this.hand.moveTo(point.x + RUB.units * sin(tick * TICK_SECONDS * RUB.radiansPerSecond), point.y);
      yield;
    }
    this.hand.release();
  }

  *#carryToHead({ id, vx }: PersonSnapshot, seconds: number): Coroutine<boolean> {
    const { perception, hand, profile } = this;
    const addAimError = this.#createAimError();
    const handVx = profile.speedMatchRatio * vx;
    const getTarget = (secondsLeft: number): Point | undefined => {
      const head = perception.findPerson(id);
      if (!head?.shelfWidth || this.#isHandSeenEmpty) return undefined;
      return addAimError(
        getDropPoint(head, perception.lagSeconds + secondsLeft, profile.dropUnits, handVx, perception.snapshot.gravity),
      );
    };
    const hasArrived = yield* hand.travelTo(seconds, getTarget, handVx);
    if (hasArrived) hand.release(handVx);
    return hasArrived;
  }

  /** A missed grab is noticed only once the delayed snapshot includes it. */
  get #isHandSeenEmpty(): boolean {
    const { tick, dogs } = this.perception.snapshot;
    return tick > this.#pressedTick && !dogs.some(({ handId }) => handId === this.hand.id);
  }

  #samplePhaseSeconds(phase: keyof typeof PHASE_RATIOS): number {
    return PHASE_RATIOS[phase] * this.profile.moveSeconds * this.#random.nextJitter(DURATION_JITTER_RATIO);
  }

  /** Samples one aim error, and returns a function that adds it to a point. */
  #createAimError(): (point: Point) => Point {
    const [dx, dy] = [this.#random.nextNormal(this.profile.aimError), this.#random.nextNormal(this.profile.aimError)];
    return ({ x, y }) => ({ x: x + dx, y: y + dy });
  }
}
