// The few characters that name a board in a line for a friend, such as [BB1-standard-12x20-4colours-clearable-4821].
import { type Deal, readDeal } from './numbered.ts';

/** The closing bracket shows that nothing was cut off the number. */
const CODE = /\[BB1-([a-z]+)-([a-z\d]+)(?:-([34])colours)?(-clearable)?-(\d{1,9})\]/;

export function formatBoardCode(deal: Deal): string {
  const details =
    deal.style === 'puzzle'
      ? [deal.grade]
      : [deal.size, deal.colours && deal.colours < 5 && `${deal.colours}colours`, deal.clearable && 'clearable'];
  return `[${['BB1', deal.style, ...details, deal.number].filter(Boolean).join('-')}]`;
}

/** Whether a text was meant to name a board, even if its code is damaged or from a later version. */
export function mentionsBoard(text: string): boolean {
  return /\[BB\d+-/.test(text);
}

/** Finds the code among any other words. Mail and chat may have broken it over two lines. */
export function parseBoardCode(text: string): Deal | undefined {
  const [, style, shape, colours = 5, clearable, number] = CODE.exec(text.replace(/\s/g, '')) ?? [];
  const details = { size: shape, grade: shape, colours: Number(colours), clearable: Boolean(clearable) };
  return readDeal({ style, number: Number(number), ...details });
}
