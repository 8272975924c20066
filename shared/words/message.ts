// What the host and the rules have to say. It travels as a code with values, and is worded where it is shown.
import { BOULDER_MESSAGES } from './boulder-messages.ts';
import { FILE_MESSAGES } from './file-messages.ts';
import { HINT_MESSAGES } from './hint-messages.ts';
import { LEVEL_MESSAGES } from './level-messages.ts';
import { ENGLISH, type Language, type Phrase, translate, type ValuesFor } from './phrase.ts';
import { SAVE_MESSAGES } from './save-messages.ts';

export const MESSAGES = {
  ...BOULDER_MESSAGES,
  ...FILE_MESSAGES,
  ...HINT_MESSAGES,
  ...LEVEL_MESSAGES,
  ...SAVE_MESSAGES,
};

export type MessageCode = keyof typeof MESSAGES;
type Value = string | number | Message;
type EnglishOf<Code extends MessageCode> = (typeof MESSAGES)[Code] extends Phrase<infer English> ? English : never;

export interface Message {
  code: MessageCode;
  values?: Record<string, Value>;
}

export function message<Code extends MessageCode>(code: Code, ...[values]: ValuesFor<EnglishOf<Code>, Value>): Message {
  return values ? { code, values } : { code };
}

export function wordsOf({ code, values = {} }: Message, language: Language = ENGLISH): string {
  const worded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? wordsOf(value, language) : value,
  ]);
  return translate(language, MESSAGES[code], Object.fromEntries(worded));
}
