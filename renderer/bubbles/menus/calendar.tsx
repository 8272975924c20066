import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Deal } from '../../../shared/bubbles/numbered.ts';
import { useApp } from '../../app.ts';
import { Button } from '../../ui/controls.tsx';
import { language, t } from '../../ui/words.ts';
import { bestOfDay, dailyDeal, dayOf, daysOfMonth } from '../play/deals.ts';
import { formatScore, gameLabel } from '../words.ts';
import { Pager } from './pager.tsx';

/** The first of January 2024 was a Monday. */
const WEEK = Array.from({ length: 7 }, (_, day) => new Date(2024, 0, 1 + day, 12));

/** A month of games of the day, each with its best score. Any day up to today can be played. */
export function Calendar({ play }: { play(deal: Deal): void }): VNode {
  const saves = useApp().saves.get('bubbles').value;
  const [monthsAgo, setMonthsAgo] = useState(0);
  const now = new Date();
  const today = dailyDeal(now).number;
  const days = daysOfMonth(now, monthsAgo);
  const hasEarlier = dayOf(dailyDeal(daysOfMonth(now, monthsAgo + 1)[0])) !== undefined;
  const format = (date: Date, parts: Intl.DateTimeFormatOptions): string =>
    date.toLocaleDateString(language.value.tag, parts);

  function cell(date: Date): VNode {
    const deal = dailyDeal(date);
    const best = bestOfDay(saves, deal);
    const score = best === undefined ? '' : formatScore(best);
    const state = saves.days?.[deal.number] !== undefined ? 'done' : score ? 'late' : 'new';
    return (
      <Button
        key={deal.number}
        class={state}
        style={{ gridColumn: ((date.getDay() + 6) % 7) + 1 }}
        aria-label={score ? t('{day}, best score {score}', { day: gameLabel(deal), score }) : gameLabel(deal)}
        aria-current={deal.number === today && 'date'}
        data-first-focus={deal.number === today}
        disabled={deal.number > today}
        onClick={() => play(deal)}
      >
        <span>{date.getDate()}</span>
        <small>{score}</small>
      </Button>
    );
  }

  return (
    <>
      <Pager
        title={format(days[0], { month: 'long', year: 'numeric' })}
        earlier={{ label: t('Month before'), go: hasEarlier && (() => setMonthsAgo(monthsAgo + 1)) }}
        later={{ label: t('Month after'), go: monthsAgo > 0 && (() => setMonthsAgo(monthsAgo - 1)) }}
      />
      <div class="board-grid calendar">
        {WEEK.map((date) => (
          <small key={date} aria-hidden="true">
            {format(date, { weekday: 'short' })}
          </small>
        ))}
        {days.map(cell)}
      </div>
    </>
  );
}
