import type { Message } from '../words/message.ts';
import type { CaveColours } from './colours.ts';
import type { CaveDefinition } from './delve/cave-definition.ts';
import type { Lives } from './delve/lives.ts';
import type { CaveExtras, StoredReplay } from './delve/set.ts';
import type { RulesName } from './heartlight/rule-set.ts';

interface Heading {
  name: string;
  author: string;
  /** The author's words for the player. */
  hint?: string;
}

export interface HeartlightLevel extends Heading {
  rules: RulesName;
  /** Twelve strings of twenty level characters. */
  rows: string[];
  solution?: string;
}

/** A cave of a .bd or .gds file. */
export interface DelveLevel extends Heading, CaveExtras {
  rules: 'boulder';
  /** Its `caveKey`. */
  key: string;
  cave: CaveDefinition;
  /** Not checked yet: they may not really win. */
  replays: StoredReplay[];
  /** What it lacks for a win at every difficulty. Many sets use such a cave as a title page or a picture. */
  lacks?: 'exit' | 'hero';
}

export type Level = HeartlightLevel | DelveLevel;

export function defaultLevelName(number: number): string {
  return `Level ${number}`;
}

/** Those that it is drawn in, under the player's settings. With none, it has the plain look of its theme. */
export function coloursOf(level: Level, { caveColours } = { caveColours: true }): CaveColours | undefined {
  return caveColours && 'colours' in level ? level.colours : undefined;
}

/** Only such a level counts towards finishing its pack. */
export function canBeWon(level: Level): boolean {
  return !('lacks' in level);
}

/** Only such a level has rows for the solver and the editor to work on. */
export function isHeartlight<Given extends Level>(level: Given): level is Given & HeartlightLevel {
  return 'rows' in level;
}

/** A level that can be played, with its place in the file: from 1, counting unusable levels too. */
export type PackLevel<Kind extends Level = Level> = Kind & { number: number };

export interface PackProblem {
  /** From 1, or 0 in a binary file. A problem with a text file as a whole is on line 1. */
  line: number;
  message: Message;
}

/** A level that cannot be played. */
export interface RefusedLevel {
  number: number;
  name: string;
  reason: Message;
}

export interface Pack<Kind extends Level = Level> {
  name: string;
  author?: string;
  story?: string;
  /** The look that its author chose. */
  theme?: string;
  /** For a set that is played as one game, unless it has the defaults. */
  lives?: Lives;
  levels: PackLevel<Kind>[];
  problems: PackProblem[];
  /** Likely mistakes that leave nothing out of play. */
  warnings: PackProblem[];
  refused?: RefusedLevel[];
  /** For a Deep Delve set: how many caves it has. Its problems are then the caves that this game cannot play. */
  caves?: number;
}
