import type { VNode } from 'preact';
import type { Mark } from './marks.ts';

const SHAPES: Record<Mark, string> = {
  solved: 'M12 21.5 3.4 12.6a5.6 5.6 0 1 1 8.6-7.1 5.6 5.6 0 1 1 8.6 7.1z',
  unaided: 'm12 1.8 3.1 6.6 7.1.9-5.2 5 1.3 7.1-6.3-3.5-6.3 3.5L7 14.3l-5.2-5 7.1-.9z',
  par: 'M4 2h2.6v1.6L21 8.4 6.6 13.8V22H4z',
};

export function MarkIcon({ mark, earned }: { mark: Mark; earned: boolean }): VNode {
  return (
    <svg class={`mark ${mark} ${earned ? 'earned' : ''}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[mark]} />
    </svg>
  );
}
