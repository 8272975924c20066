// Cleans up names and other text from a level file for display.

const MAX_TEXT_LENGTH = 10_000;

/** Whether `oneLine` drops the end of it. */
export function isCutShort(text = ''): boolean {
  return text.length > MAX_TEXT_LENGTH;
}

/** A name, author or hint as both formats can hold it: on one line, with no character that XML forbids. */
export function oneLine(text: string): string {
  return text
    .slice(0, MAX_TEXT_LENGTH)
    .replace(/[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff][\s\p{Cc}]*/gu, ' ')
    .trim();
}

/** Text from a file, short enough for a message. */
export function excerpt(text: string): string {
  return oneLine(text.slice(0, 60)) + (text.length > 60 ? '…' : '');
}
