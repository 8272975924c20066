import { t } from '../../ui/words.ts';

export function pointsIn(score: number): string {
  return t('{score, plural, one {# point} other {# points}}', { score });
}

export function livesIn(lives: number): string {
  return t('{lives, plural, one {# life} other {# lives}}', { lives });
}
