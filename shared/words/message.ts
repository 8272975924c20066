// A message from the host or the rules. It travels as a code with values, and is put into words where it is shown.

import type { MESSAGES } from './all-messages.ts';
import type { Phrase, ValuesFor } from './phrase.ts';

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
