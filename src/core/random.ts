import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { Hasher } from './hash.ts';
import { lerp } from './math.ts';

export const MAX_SEED = 0xffff_ffff;
/** The generator's first outputs are correlated with its seed, so they are discarded. */
const DISCARDED_OUTPUT_COUNT = 12;

/** One named stream of a seed. Streams are independent, so drawing from one never shifts another. */
export class Random {
  readonly #generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number, streamName: string) {
    this.#generator = xoroshiro128plus(new Hasher().addNumber(seed).addText(streamName).value);
    for (let index = 0; index < DISCARDED_OUTPUT_COUNT; index++) this.#generator.next();
  }

  /** Uniform in [`min`, `max`). */
  nextFloat(min: number, max: number): number {
    return lerp(min, max, uniformFloat64(this.#generator));
  }

  /** Uniform in [0, `count`). */
  nextInt(count: number): number {
    return Math.floor(this.nextFloat(0, count));
  }

  /** True with the given `probability`. */
  nextBoolean(probability: number): boolean {
    return this.nextFloat(0, 1) < probability;
  }

  nextSign(): 1 | -1 {
    return this.nextBoolean(0.5) ? 1 : -1;
  }

  nextSeed(): number {
    return this.nextInt(MAX_SEED + 1);
  }

  /** A multiplier, uniform in [1 - `ratio`, 1 + `ratio`). */
  nextJitter(ratio: number): number {
    return this.nextFloat(1 - ratio, 1 + ratio);
  }

  /** Approximately normal, with mean 0: the sum of three uniform draws from [-1, 1) has a standard deviation of 1. */
  nextNormal(standardDeviation: number): number {
    return standardDeviation * (this.nextFloat(-1, 1) + this.nextFloat(-1, 1) + this.nextFloat(-1, 1));
  }

  /** Without `getWeight`, every item is equally likely. */
  pickWeighted<Item>(items: readonly Item[], getWeight: (item: Item) => number = () => 1): Item {
    const totalWeight = items.reduce((total, item) => total + getWeight(item), 0);
    let remainingWeight = this.nextFloat(0, totalWeight);
    for (const item of items) {
      remainingWeight -= getWeight(item);
      if (remainingWeight < 0) return item;
    }
    throw new RangeError('pickWeighted: items is empty or all weights are 0');
  }
}
