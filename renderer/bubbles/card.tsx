import type { VNode } from 'preact';
import type { Colour } from '../../shared/bubbles/board.ts';
import { groupAt } from '../../shared/bubbles/game.ts';
import { isCustom, readDeal } from '../../shared/bubbles/numbered.ts';
import type { BubbleSaves, SavedGame } from '../../shared/saves/bubbles.ts';
import { useApp } from '../app.ts';
import { paintCanvas } from '../graphics/canvas.ts';
import type { Pictures } from '../graphics/pictures.ts';
import { Painting } from '../ui/painting.tsx';
import { devicePixelsOf } from '../ui/rems.ts';
import { t } from '../ui/words.ts';
import { presentGame } from './play/attempt.ts';
import { paintBubble, paintOutline, paintWell } from './view/paint.ts';
import { formatScore, gameLabel, variantLabel } from './words.ts';

/** A game in full swing, with a heart of red bubbles about to be popped. */
const POSTER = [
  '.............20',
  '..........3.021',
  '....144.4420133',
  '..0244444441302',
  '.30244444440012',
  '.31104444423310',
  '221330444012203',
  '031022341103123',
  '001322100233110',
];
const HEART = { column: 7, row: 4 };

/** What the title screen shows of Bubble Breaker, with enough pixels to be `rems` wide. */
export function BubbleCard({ rems }: { rems: number }): VNode {
  const { saves, pictures, settings } = useApp();
  const unfinished = describeUnfinished(saves.get('bubbles').value);
  const inputs = [pictures.value, settings.value.bubbleShapes, devicePixelsOf(rems)] as const;
  return (
    <>
      <Painting class="thumbnail" paint={() => drawPoster(...inputs)} inputs={[...inputs]} />
      <strong>{unfinished ? t('Continue Bubble Breaker') : t('Play Bubble Breaker')}</strong>
      <small>{unfinished ?? t('The bigger the group, the bigger the score')}</small>
    </>
  );
}

function describeUnfinished({ history, cleared }: BubbleSaves): string | undefined {
  const saved = history?.games[history.game];
  const deal = readDeal(saved);
  // Dealing a puzzle again, or replaying a custom game, would hold up the launch.
  if (deal && isCustom(deal)) {
    const { score, made } = saved as SavedGame;
    return score !== undefined && made === undefined ? undefined : variantLabel(deal);
  }
  if (deal?.style === 'puzzle') {
    return cleared?.[deal.grade]?.includes(deal.number) ? undefined : gameLabel(deal);
  }
  const present = presentGame(history);
  if (!present || present.game.over) return undefined;
  return t('{game} · score {score}', { game: variantLabel(present.attempt), score: formatScore(present.game.score) });
}

function drawPoster(pictures: Pictures, shapes: boolean, width: number): HTMLCanvasElement {
  const [columns, rows] = [POSTER[0].length, POSTER.length];
  const cells = [...POSTER.join('')].map((char) => (char === '.' ? null : (Number(char) as Colour)));
  const size = Math.ceil(width / columns);
  const bubbles: HTMLCanvasElement[] = [];
  return paintCanvas(columns * size, rows * size, (context) => {
    paintWell(context, pictures);
    context.scale(size, size);
    const heart = groupAt({ columns, rows, cells }, HEART);
    paintOutline(context, heart, '#f4ecdf');
    for (const [at, colour] of cells.entries()) {
      if (colour === null) continue;
      const cell = { column: at % columns, row: Math.floor(at / columns) };
      bubbles[colour] ??= paintBubble(pictures, { colour, shapes }, size);
      context.drawImage(bubbles[colour], cell.column, cell.row, 1, 1);
    }
  });
}
