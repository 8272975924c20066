import type { VNode } from 'preact';
import type { Colour } from '../../../shared/bubbles/board.ts';
import type { Deal } from '../../../shared/bubbles/numbered.ts';
import { GRADE_NAMES, type GradeName } from '../../../shared/bubbles/puzzles.ts';
import { type Records, recordsOf } from '../../../shared/saves/bubbles.ts';
import { useApp } from '../../app.ts';
import { Painting } from '../../ui/painting.tsx';
import { t } from '../../ui/words.ts';
import { bestOfDay, dayOf, daysInARow } from '../play/deals.ts';
import { formatScore, GRADE_WORDS } from '../words.ts';
import { paintBubble } from './paint.ts';

const ICON_PIXELS = 80;

/** A bubble as a piece of the page. */
export function BubbleIcon({ colour, white = false }: { colour: Colour; white?: boolean }): VNode {
  const { pictures, settings } = useApp();
  const [all, shapes] = [pictures.value, settings.value.bubbleShapes];
  return (
    <span class="picture" aria-hidden="true">
      <Painting
        paint={() => paintBubble(all, { colour, white, shapes }, ICON_PIXELS)}
        inputs={[all, colour, white, shapes]}
      />
    </span>
  );
}

function figureList(figures: [name: string, figure: string][]): VNode {
  return (
    <dl class="records">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function RecordFigures({ records: { best, played, total } }: { records: Records }): VNode {
  return figureList([
    [t('Best'), best.length > 0 ? formatScore(best[0].score) : '–'],
    [t('Average'), played > 0 ? formatScore(Math.round(total / played) || 0) : '–'],
    [t('Played'), formatScore(played)],
  ]);
}

/** The records that go with a board. */
export function DealFigures({ deal }: { deal: Deal }): VNode {
  const saves = useApp().saves.get('bubbles').value;
  if (deal.style === 'puzzle') {
    const cleared = (grade: GradeName): string =>
      t('{count, number} cleared', { count: saves.cleared?.[grade]?.length ?? 0 });
    return figureList(GRADE_NAMES.map((grade) => [t(GRADE_WORDS[grade].name), cleared(grade)]));
  }
  if (!dayOf(deal)) return <RecordFigures records={recordsOf(saves, deal)} />;
  const best = bestOfDay(saves, deal);
  return figureList([
    [t('Best of the day'), best === undefined ? '–' : formatScore(best)],
    [t('Days in a row'), formatScore(daysInARow(saves, new Date()))],
    [t('Days played'), formatScore(Object.keys({ ...saves.days, ...saves.lateDays }).length)],
  ]);
}
