import { COLOUR_NAMES, type Colour, colourAt } from '../../shared/bubbles/board.ts';
import type { Deal, Size } from '../../shared/bubbles/numbered.ts';
import type { GradeName } from '../../shared/bubbles/puzzles.ts';
import { STYLES, type StyleName } from '../../shared/bubbles/styles.ts';
import { phrase } from '../../shared/words/phrase.ts';
import { t } from '../ui/words.ts';
import type { Marks } from './play/aim.ts';
import { dayOf } from './play/deals.ts';
import type { Position } from './play/session.ts';

export const STYLE_WORDS = {
  standard: {
    name: phrase('Standard'),
    rule: phrase('Bubbles fall down. When a column is empty, the others slide right.'),
  },
  continuous: {
    name: phrase('Continuous'),
    rule: phrase('Empty a column, and a new one comes in from the left.'),
  },
  shifter: { name: phrase('Shifter'), rule: phrase('Bubbles fall down, and then slide right to fill every gap.') },
  megashift: { name: phrase('MegaShift'), rule: phrase('Bubbles slide right, and new columns come in too.') },
  samegame: {
    name: phrase('SameGame'),
    rule: phrase('Pairs score 0, and leftovers cost points. Pop them all to get 1,000.'),
  },
} satisfies Record<StyleName, unknown>;

export const GRADE_WORDS = {
  easy: { name: phrase('Easy'), puzzle: phrase('Easy puzzle {number}') },
  medium: { name: phrase('Medium'), puzzle: phrase('Medium puzzle {number}') },
  hard: { name: phrase('Hard'), puzzle: phrase('Hard puzzle {number}') },
} satisfies Record<GradeName, unknown>;

const COLOUR_WORDS = {
  blue: phrase('Blue'),
  purple: phrase('Purple'),
  green: phrase('Green'),
  yellow: phrase('Yellow'),
  red: phrase('Red'),
};

export function colourLabel(colour: Colour): string {
  return t(COLOUR_WORDS[COLOUR_NAMES[colour]]);
}

export function sizeLabel(size: Size): string {
  return size.replace('x', '×');
}

export function variantLabel(deal: Deal): string {
  if (deal.style === 'puzzle') return t('Clear the board');
  if (dayOf(deal)) return t('Game of the day');
  const { style, size, colours } = deal;
  const fewer = colours && t('{colours, plural, one {# colour} other {# colours}}', { colours }).replace(' ', '\u00a0');
  return [t(STYLE_WORDS[style].name), sizeLabel(size), fewer].filter(Boolean).join(' · ');
}

export function gameLabel(deal: Deal): string {
  const [day, number] = [dayOf(deal), String(deal.number)];
  if (day) return t('{day, date, long}', { day: day.getTime() });
  return deal.style === 'puzzle' ? t(GRADE_WORDS[deal.grade].puzzle, { number }) : t('Game {number}', { number });
}

export function nextGameLabel({ style }: Deal): string {
  return style === 'puzzle' ? t('Next puzzle') : t('New game');
}

/** What a pop of this size is worth. In a puzzle only the bubbles count. */
export function worthLabel({ style }: Deal, size: number): string {
  return style === 'puzzle' ? formatScore(-size) : `+${formatScore(STYLES[style].popPoints(size))}`;
}

export function formatScore(score: number): string {
  return t('{score, number}', { score }).replace('-', '−');
}

/** For screen readers: the hint, or else what is under the cursor. */
export function narrate(
  { attempt: { style }, game: { board } }: Position,
  { outline, selection, cursor }: Marks,
): string {
  const cell = outline?.isHint ? outline.group[0] : cursor;
  if (!cell) return '';
  const colour = colourAt(board, cell);
  const size = outline?.group.length;
  const place = { column: cell.column + 1, row: cell.row + 1 };
  const sentences = [
    outline?.isHint && t('Best move.'),
    selection.length > 0 && t('Selected.'),
    colour === null
      ? t('Column {column}, row {row} is empty.', place)
      : t('Column {column}, row {row}: {colour}.', { ...place, colour: colourLabel(colour) }),
    size &&
      (style === 'puzzle'
        ? t('A group of {size}.', { size })
        : t('A group of {size} for {points, plural, one {# point} other {# points}}.', {
            size,
            points: STYLES[style].popPoints(size),
          })),
  ];
  return sentences.filter(Boolean).join(' ');
}
