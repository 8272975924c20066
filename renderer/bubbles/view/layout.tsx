import '../../styles/bubbles/layout.css';
import '../../styles/bubbles/board.css';
import '../../styles/bubbles/menus.css';
import '../../styles/bubbles/chooser.css';
import '../../styles/bubbles/result.css';
import type { ComponentChildren, VNode } from 'preact';
import { countBubbles, PALETTES } from '../../../shared/bubbles/board.ts';
import { GRADES } from '../../../shared/bubbles/puzzles.ts';
import { useApp } from '../../app.ts';
import { t } from '../../ui/words.ts';
import { colourLabel, formatScore, gameLabel, variantLabel } from '../words.ts';
import type { BoardView } from './board-view.ts';
import { type BoardPointing, BubbleBoard, Worth } from './bubble-board.tsx';
import { BubbleIcon, DealFigures } from './widgets.tsx';

/** In a small window, a board that is narrower than this part of its height is larger beside the controls than above. */
const UPRIGHT = 0.85;

interface Props {
  title: string;
  view: BoardView;
  pointing?: BoardPointing;
  /** Goes under the board. */
  strip: VNode;
  /** The controls. */
  children: ComponentChildren;
}

/** The page round a board: facts on one side, controls on the other, and a strip below. */
export function Layout({ title, view, pointing, strip, children }: Props): VNode {
  const { attempt, game } = view.position.value;
  const colours = attempt.style === 'puzzle' ? GRADES[attempt.grade].colours : PALETTES[game.colours];
  const isUpright = game.board.columns < UPRIGHT * game.board.rows;
  const style = `bubble-layout ${game.over ? 'over' : ''} ${isUpright ? 'upright' : ''}`;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a clicked button must not keep the focus, since Enter plays
    <div class={style} onMouseDown={(event) => event.preventDefault()}>
      <header>
        <div>
          <h1>{title}</h1>
          <p>{variantLabel(attempt)}</p>
          {attempt.style !== 'puzzle' && attempt.clearable && <p class="complete">{t('Can be cleared')}</p>}
          <p class="muted game-number">{gameLabel(attempt)}</p>
        </div>
        <ul class="card counts" aria-label={t('Bubbles left')}>
          {colours.map((colour) => (
            <li key={colour} title={colourLabel(colour)}>
              <BubbleIcon colour={colour} />
              <b>{game.board.cells.filter((cell) => cell === colour).length}</b>
            </li>
          ))}
        </ul>
        <div class="card">
          <DealFigures deal={attempt} />
        </div>
      </header>
      <BubbleBoard view={view} pointing={pointing}>
        {strip}
      </BubbleBoard>
      <nav class="controls">{children}</nav>
    </div>
  );
}

/** The start of the strip. */
export function Score({ view }: { view: BoardView }): VNode {
  const { attempt, game } = view.position.value;
  const isPuzzle = attempt.style === 'puzzle';
  // On the board, that label would hide a bubble's shape.
  const isWorthHere = useApp().settings.value.bubbleShapes;
  return (
    <>
      <span class="muted state">{isPuzzle ? t('Left to pop') : game.over ? t('Game over') : t('Score')}</span>
      <strong>{formatScore(isPuzzle ? countBubbles(game.board) : game.score)}</strong>
      {isWorthHere && <Worth view={view} />}
    </>
  );
}
