const INITIAL_VALUE = 0x811c9dc5;
const MULTIPLIER = 0x9e3779b1;

// Two views of one scratch buffer, which reinterpret a double as two 32-bit words.
const scratchFloat = new Float64Array(1);
const scratchWords = new Uint32Array(scratchFloat.buffer);

/** An incremental 32-bit hash of exact doubles. It detects divergence and corruption, and is not cryptographic. */
export class Hasher {
  value: number;

  constructor(initialValue = INITIAL_VALUE) {
    this.value = initialValue;
  }

  get hex(): string {
    return this.value.toString(16).padStart(8, '0');
  }

  addNumber(value: number): this {
    // Adding 0 normalizes -0 to 0, as a JSON round trip of a stored command would.
    scratchFloat[0] = value + 0;
    for (const word of scratchWords) {
      const mixed = Math.imul(this.value ^ word, MULTIPLIER);
      this.value = (mixed ^ (mixed >>> 15)) >>> 0;
    }
    return this;
  }

  addNumbers(values: Iterable<number>): this {
    for (const value of values) this.addNumber(value);
    return this;
  }

  addText(text: string): this {
    for (let index = 0; index < text.length; index++) this.addNumber(text.charCodeAt(index));
    return this;
  }
}

/** Returns eight hexadecimal digits. Replay chunks and challenge links store this value. */
export function computeChecksum(bytes: Uint8Array): string {
  return new Hasher().addNumbers(bytes).hex;
}
