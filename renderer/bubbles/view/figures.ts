import type { Records } from '../../../shared/saves/bubbles.ts';
import { h } from '../../ui/dom.ts';
import { formatScore } from '../words.ts';

export function recordFigures({ best, played, total }: Records): HTMLElement {
  const figures = {
    Best: best.length > 0 ? formatScore(best[0].score) : '–',
    Average: played > 0 ? formatScore(Math.round(total / played) || 0) : '–',
    Played: formatScore(played),
  };
  return h(
    'dl',
    { class: 'records' },
    ...Object.entries(figures).map(([name, figure]) => h('div', {}, h('dt', {}, name), h('dd', {}, figure))),
  );
}
