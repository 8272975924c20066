// Which board comes next: one at random, the next puzzle, or the game of the day.
import {
  type Deal,
  dealOf,
  MAX_GAME_NUMBER,
  type ScoredVariant,
  type Variant,
} from '../../../shared/bubbles/numbered.ts';
import type { BubbleSaves } from '../../../shared/saves/bubbles.ts';

export const USUAL_VARIANT: ScoredVariant = { style: 'standard', size: '10x16' };

/** A random game, or the first puzzle from number `from` on that is not cleared yet. */
export function nextDeal(variant: Variant, { cleared }: Pick<BubbleSaves, 'cleared'>, from = 1): Deal {
  // Six digits at most are easy to pass on to a friend, and are never a date.
  if (variant.style !== 'puzzle') return dealOf(variant, 1 + Math.floor(Math.random() * 999_999));
  const done = new Set(cleared?.[variant.grade]);
  let number = from;
  while (done.has(number)) number++;
  return number > MAX_GAME_NUMBER && from > 1 ? nextDeal(variant, { cleared }) : dealOf(variant, number);
}

/** The game of the day is the usual one whose number is the date on the player's calendar, such as 20270131. */
export function dailyDeal(date: Date): Deal {
  return dealOf(USUAL_VARIANT, date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate());
}

/** If this is a game of the day, noon of that day. */
export function dayOf(deal: Deal): Date | undefined {
  const { number } = deal;
  const date = new Date(Math.floor(number / 10_000), (Math.floor(number / 100) % 100) - 1, number % 100, 12);
  return /^2\d{7}$/.test(String(number)) && isSameDeal(dailyDeal(date), deal) ? date : undefined;
}

export function isSameDeal(a: Deal, b: Deal): boolean {
  return JSON.stringify(dealOf(a, a.number)) === JSON.stringify(dealOf(b, b.number));
}

/** The best score in a day's game, whenever it was played. */
export function bestOfDay({ days, lateDays }: Pick<BubbleSaves, 'days' | 'lateDays'>, day: Deal): number | undefined {
  const scores = [days?.[day.number], lateDays?.[day.number]].filter((score) => score !== undefined);
  return scores.length > 0 ? Math.max(...scores) : undefined;
}

/** Where the calendar keeps a score on this board, if it was begun at that time. It keeps none for a day yet to come. */
export function calendarFor(deal: Deal, started: Date): 'days' | 'lateDays' | undefined {
  const today = dailyDeal(started).number;
  if (!dayOf(deal) || deal.number > today) return undefined;
  return deal.number === today ? 'days' : 'lateDays';
}

/** A streak is not broken just because today's game is still to be played. */
export function daysInARow({ days = {} }: Pick<BubbleSaves, 'days'>, today: Date): number {
  const wasPlayed = (daysAgo: number): boolean =>
    dailyDeal(new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo, 12)).number in days;
  let earlier = 0;
  while (wasPlayed(earlier + 1)) earlier++;
  return earlier + Number(wasPlayed(0));
}

/** Noon of each day in the month that was so many months before `now`. */
export function daysOfMonth(now: Date, monthsAgo: number): Date[] {
  const [year, month] = [now.getFullYear(), now.getMonth() - monthsAgo];
  const length = new Date(year, month + 1, 0, 12).getDate();
  return Array.from({ length }, (_, day) => new Date(year, month, day + 1, 12));
}
