import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { PackEntry } from '../../../shared/library.ts';
import type { Progress } from '../../../shared/saves/progress.ts';
import { isFinished } from '../progress/records.ts';
import { WORLDS, worldOf } from './worlds.ts';

const HEART =
  'M0-27C5-38 14-43 25-43C40-43 50-31 50-16C50 10 24 30 0 47C-24 30-50 10-50-16C-50-31-40-43-25-43C-14-43-5-38 0-27Z';
const SHADES = ['#ff4d6d', '#e8305c', '#ff6b85'];
export const PIECES = WORLDS.filter(({ isBonus }) => !isBonus);

/** A crack runs from the middle to beyond the edge, zigzagging. */
function crack(index: number): string[] {
  return [0, 13, 25, 38, 70].map((reach, step) => {
    const angle = ((index + 0.3) / PIECES.length) * 2 * Math.PI + (step % 2 ? 0.2 : -0.08);
    return `${(Math.sin(angle) * reach).toFixed(1)} ${(-3 - Math.cos(angle) * reach).toFixed(1)}`;
  });
}

/** For each piece, whether its world is finished. A world that the player has removed keeps none back. */
export function piecesFound(progress: Progress, packs: readonly PackEntry[]): boolean[] {
  const unfinished = packs.filter((pack) => pack.campaign && !isFinished(progress, pack)).map(worldOf);
  return PIECES.map((world) => !unfinished.includes(world));
}

/** Gran's lantern, mended as far as the player has come. The piece at `newest` flies into place. */
export function Lantern({ found, newest }: { found: boolean[]; newest?: number }): VNode {
  const clip = useId();
  return (
    <svg class={`lantern ${found.every(Boolean) ? 'whole' : ''}`} viewBox="-56 -68 112 122" aria-hidden="true">
      <clipPath id={clip}>
        <path d={HEART} />
      </clipPath>
      <path class="rim" d={`${HEART}M0-28V-46a9 9 0 1 1 .01 0`} stroke="var(--ink)" stroke-width="10" />
      <path d={HEART} fill="#2a1a3e" />
      {found.map((isFound, index) => (
        <g key={index} class={index === newest ? 'newest' : ''}>
          <path
            d={`M${[...crack(index), ...crack(index + 1).reverse()].join('L')}Z`}
            clip-path={`url(#${clip})`}
            fill={isFound ? SHADES[index % SHADES.length] : 'none'}
            stroke={isFound ? '#ffd866' : '#54406e'}
            stroke-width="2.200"
          />
        </g>
      ))}
      <path class="rim" d={`${HEART}M0-28V-46a9 9 0 1 1 .01 0`} stroke="#f2b63c" stroke-width="5" />
      <path class="rim" d="M-40-16Q-40-32-26-34" stroke="#ffffff90" stroke-width="4" />
    </svg>
  );
}
