// The two sources of chance. One number drawn too many or too few changes the whole game after it.

/** Chances are whole numbers of millionths. */
export const CERTAIN = 1_000_000;

const WORDS = 624;
const WORD_VALUES = 2 ** 32;

/** MT19937. `words` is replaced and never changed, so copies share it and a copy costs two fields. */
export interface Twister {
  words: Uint32Array;
  used: number;
}

export function seedTwister(seed: number): Twister {
  const words = new Uint32Array(WORDS);
  words[0] = seed;
  for (let index = 1; index < WORDS; index++) {
    words[index] = Math.imul(1812433253, words[index - 1] ^ (words[index - 1] >>> 30)) + index;
  }
  return { words, used: WORDS };
}

export function nextWord(twister: Twister): number {
  if (twister.used === WORDS) {
    twister.words = refilled(twister.words);
    twister.used = 0;
  }
  let word = twister.words[twister.used++];
  word ^= word >>> 11;
  word ^= (word << 7) & 0x9d2c5680;
  word ^= (word << 15) & 0xefc60000;
  return (word ^ (word >>> 18)) >>> 0;
}

function refilled(old: Uint32Array): Uint32Array {
  const words = old.slice();
  for (let index = 0; index < WORDS; index++) {
    const joined = (words[index] & 0x80000000) | (words[(index + 1) % WORDS] & 0x7fffffff);
    words[index] = words[(index + 397) % WORDS] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
  }
  return words;
}

/** From 0 up to, but not including, `count`. Words that would favour the low results are thrown away. */
export function draw(twister: Twister, count: number): number {
  for (;;) {
    const word = nextWord(twister);
    const result = word % count;
    if (word - result + count <= WORD_VALUES) return result;
  }
}

export function happens(twister: Twister, chance: number): boolean {
  return draw(twister, CERTAIN) < chance;
}

/** The generator of the Commodore 64 original. */
export interface C64Generator {
  high: number;
  low: number;
}

export function seedC64(seed: number): C64Generator {
  return { high: (seed >> 8) & 255, low: seed & 255 };
}

/** How a `RandomFillC64` object seeds it: as in GDash, a word with its top bit set starts the state below zero. */
export function seedC64Signed(word: number): C64Generator {
  const seed = word | 0;
  return seed >= 0 ? seedC64(seed) : { high: -((-seed >>> 8) & 255), low: -(-seed & 255) };
}

export function nextByte(generator: C64Generator): number {
  const { high, low } = generator;
  const sum = folded(low + 128 * (low & 1)) + 19;
  generator.high = (folded(high + 128 * (high & 1) + (sum >> 8)) + ((low >> 1) & 127)) & 255;
  generator.low = sum & 255;
  return generator.high;
}

function folded(sum: number): number {
  if (sum < 0) return sum + 255;
  return sum > 255 ? sum - 255 : sum;
}
