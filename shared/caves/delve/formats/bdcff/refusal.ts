import { type Message, message } from '../../../../words/message.ts';
import { excerpt } from '../../../one-line.ts';
import type { Written } from './sections.ts';
import { element } from './values.ts';

/** Thrown to stop reading one cave. It is not an Error, because ten thousand stack traces would take seconds. */
export class Refusal {
  constructor(
    readonly line: number,
    readonly reason: Message,
  ) {}
}

/** The character of an element that the cave draws. A word that names none refuses the cave. */
export function requireElement({ line, text }: Written): string {
  const char = element(text);
  if (char === undefined) throw new Refusal(line, message('caveElement', { element: excerpt(text) }));
  return char;
}
