import { COLOUR_NAMES, colourAt } from '../../shared/bubbles/board.ts';
import type { BubbleGame } from '../../shared/bubbles/game.ts';
import { SIZE_NAMES, type SizeName } from '../../shared/bubbles/numbered.ts';
import { STYLE_NAMES, STYLES, type StyleName } from '../../shared/bubbles/styles.ts';
import { plural } from '../ui/words.ts';
import type { Marks } from './play/aim.ts';
import type { Variant } from './play/attempt.ts';

export const STYLE_WORDS: Readonly<Record<StyleName, { name: string; rule: string }>> = {
  standard: { name: 'Standard', rule: 'Bubbles fall, and columns close to the right.' },
  continuous: { name: 'Continuous', rule: 'Each column you empty brings in the one waiting at the left.' },
  shifter: { name: 'Shifter', rule: 'After falling, every row slides right to close its gaps.' },
  megashift: { name: 'MegaShift', rule: 'Rows slide right, and new columns come in.' },
  samegame: { name: 'SameGame', rule: 'Scores (n − 2)². Clearing the board adds 1,000; leftovers cost points.' },
};

export const STYLE_CHOICES = STYLE_NAMES.map((style) => [style, STYLE_WORDS[style].name] as const);
export const SIZE_CHOICES = SIZE_NAMES.map((size) => [size, sizeLabel(size)] as const);

function sizeLabel(size: SizeName): string {
  return size.replace('x', '×');
}

export function variantLabel({ style, size }: Variant): string {
  return `${STYLE_WORDS[style].name} · ${sizeLabel(size)}`;
}

export function formatScore(score: number): string {
  return score.toLocaleString('en').replace('-', '−');
}

/** For screen readers: the hint, or else what is under the cursor. */
export function narrate({ board, style }: BubbleGame, { outline, selection, cursor }: Marks): string {
  const cell = outline?.isHint ? outline.group[0] : cursor;
  if (!cell) return '';
  const colour = colourAt(board, cell);
  const size = outline?.group.length;
  const parts = [
    outline?.isHint && 'Best move',
    selection.length > 0 && 'Selected',
    `column ${cell.column + 1}, row ${cell.row + 1}`,
    colour === null ? 'empty' : COLOUR_NAMES[colour],
    size && `a group of ${size} for ${plural(STYLES[style].popPoints(size), 'point')}`,
  ];
  return parts.filter(Boolean).join(', ');
}
