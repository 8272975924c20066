// A hint's keys: how hard they are to follow, and how they are put into words.
import { type Message, message } from '../../words/message.ts';
import type { Directions } from './hints.ts';

/** The ticks that a person is allowed for finding the next key. */
export const HESITATION = 2;
export const KEY_WORDS = { U: 'keyUp', D: 'keyDown', L: 'keyLeft', R: 'keyRight' } as const;
/** A wait of up to this many ticks is "a moment". */
export const MOMENT = 3;

// In steps.
const WAIT_COST = 0.5;
const TURN_COST = 0.5;

/** Whether the player has to change to another key here. */
export function isTurn(keys: string, index: number): boolean {
  return keys[index] !== '.' && keys[index] !== keys[index - 1];
}

/** What keys cost if all are safe. */
export function effortOf(keys: string): number {
  let effort = 0;
  for (let index = 0; index < keys.length; index++)
    effort += keys[index] === '.' ? WAIT_COST : 1 + (isTurn(keys, index) ? TURN_COST : 0);
  return effort;
}

/** Groups as many keys as `hurries` has into sentences. `word` describes a run of one key that starts at `index`. */
export function directionsOf(
  keys: string,
  hurries: readonly boolean[],
  word: (run: string, index: number) => Message,
): Directions[] {
  const all: Directions[] = [];
  for (const { 0: run, index } of keys.slice(0, hurries.length).matchAll(/(.)\1*/g)) {
    const next = index + run.length;
    const hurry =
      run[0] === '.' ? hurries[next] === true && all.at(-1)?.hurry === true : hurries.slice(index, next).includes(true);
    if (all.at(-1)?.hurry !== hurry) all.push({ hurry, keys: [] });
    all.at(-1)?.keys.push(word(run, index));
  }
  return all;
}

/** So that a line never ends between a key and its count. */
function unbroken(words: string): string {
  return words.replace(/ (?=\d)/g, '\u00a0');
}

/** A sentence such as "Right 3, down." or "Hurry: left 2, up." */
export function wordDirections({ hurry, keys }: Directions, say: (message: Message) => string): string {
  const sentence = say(
    message(hurry ? 'keysInAHurry' : 'keysAtLeisure', { keys: keys.map((key) => unbroken(say(key))).join(', ') }),
  );
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
