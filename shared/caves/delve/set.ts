// What a .bd or .gds file is read into. All of it is plain data, which survives JSON.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { strToU8 } from 'fflate';
import type { Message } from '../../words/message.ts';
import type { CaveColours } from '../colours.ts';
import { castOf } from './cast.ts';
import type { CaveDefinition } from './cave-definition.ts';
import type { BonusLives, Lives } from './lives.ts';
import { DISGUISES } from './looks.ts';

/** The theme of a set that names none. It was drawn for Deep Delve's creatures. */
export const SET_THEME = 'Geode';

export interface SetProblem {
  /** From 1, or 0 in a binary file. A problem with a text file as a whole is on line 1. */
  line: number;
  message: Message;
}

/** A recorded game as the file has it. solutions.ts checks whether it really wins. */
export interface StoredReplay {
  line: number;
  difficulty: number;
  seed: number;
  /** In the file's own notation. */
  movements: string;
  claimsWin: boolean;
}

interface Heading {
  /** From 1, counting refused caves too. */
  number: number;
  name: string;
  author: string;
}

/** What a cave has besides its play, and so besides its key. */
export interface CaveExtras {
  colours?: CaveColours;
  bonusLives?: BonusLives;
}

export interface PlayableCave extends Heading, CaveExtras {
  playable: true;
  key: string;
  /** Text for the player. It may have line breaks. */
  story?: string;
  cave: CaveDefinition;
  replays: StoredReplay[];
}

export interface RefusedCave extends Heading {
  playable: false;
  reason: Message;
  /** The reason again, in a sentence that names the cave. */
  refusal: SetProblem;
}

export interface CaveSet {
  name: string;
  author: string;
  story?: string;
  theme?: string;
  lives?: Lives;
  /** In the file's order. None if the file as a whole is refused. */
  caves: (PlayableCave | RefusedCave)[];
  /** One for each refused cave, or the one that refuses the file. */
  problems: SetProblem[];
  /** Likely damage that leaves nothing out of play. `replayWarnings` has more, at more cost. */
  warnings: SetProblem[];
}

/** Progress follows how a cave plays and nothing else, so it survives renaming, reordering and new replays. */
export function caveKey(cave: CaveDefinition): string {
  const { width, height, border, ground, objects, settings } = cave;
  // Which player is followed matters only to the view, unless boulders chase him.
  const affectsPlay = ([name]: [string, unknown]): boolean =>
    name === 'followsFirstPlayer'
      ? castOf(cave).has('chasingBoulder')
      : !Object.values<string>(DISGUISES).includes(name);
  const sorted = Object.entries(settings)
    .filter(affectsPlay)
    .sort(([first], [second]) => (first < second ? -1 : 1));
  const text = JSON.stringify(['boulder', width, height, border, ground, objects, sorted]);
  return bytesToHex(sha256(strToU8(text))).slice(0, 16);
}
