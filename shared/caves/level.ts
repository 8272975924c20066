import type { Message } from '../words/message.ts';
import type { RulesName } from './rule-set.ts';

export interface Level {
  name: string;
  author: string;
  rules: RulesName;
  /** Twelve strings of twenty level characters. */
  rows: string[];
  hint?: string;
  solution?: string;
}

/** A level that can be played, with its place in the file. */
export interface PackLevel extends Level {
  /** From 1, counting unusable levels too. */
  number: number;
}

export interface PackProblem {
  /** From 1. A problem with the file as a whole is on line 1. */
  line: number;
  message: Message;
}

export interface Pack {
  name: string;
  /** The look that its author chose. */
  theme?: string;
  levels: PackLevel[];
  problems: PackProblem[];
  /** Likely mistakes that leave nothing out of play. */
  warnings: PackProblem[];
}
