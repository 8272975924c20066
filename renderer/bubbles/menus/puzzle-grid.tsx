import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Deal } from '../../../shared/bubbles/numbered.ts';
import type { GradeName } from '../../../shared/bubbles/puzzles.ts';
import { useApp } from '../../app.ts';
import { Button } from '../../ui/controls.tsx';
import { t } from '../../ui/words.ts';
import { begunPuzzles, puzzleDue } from '../play/attempt.ts';
import { Pager } from './pager.tsx';

const PAGE = 50;
/** A puzzle past this was typed in, and its neighbours' numbers would not fit their buttons. */
const LAST_SHOWN = 10_000;

/** The puzzles of a grade, with a tick on those that are cleared. It opens at the one that is due. */
export function PuzzleGrid({ grade, play }: { grade: GradeName; play(deal: Deal): void }): VNode {
  const saves = useApp().saves.get('bubbles').value;
  const due = puzzleDue(grade, saves).number;
  const [first, setFirst] = useState(due > LAST_SHOWN ? 1 : due - ((due - 1) % PAGE));
  const [cleared, begun] = [new Set(saves.cleared?.[grade]), new Set(begunPuzzles(grade, saves))];
  const last = first + PAGE - 1;

  function cell(number: number): VNode {
    const state = cleared.has(number) ? 'done' : begun.has(number) ? 'begun' : 'new';
    const names = {
      done: t('Puzzle {number}, cleared', { number }),
      begun: t('Puzzle {number}, started', { number }),
      new: t('Puzzle {number}', { number }),
    };
    return (
      <Button
        key={number}
        label={String(number)}
        class={state}
        aria-label={names[state]}
        aria-current={number === due}
        data-first-focus={number === due}
        onClick={() => play({ style: 'puzzle', grade, number })}
      />
    );
  }

  return (
    <>
      <Pager
        title={`${t('Puzzles {first} to {last}', { first, last })} · ${t('{count, number} cleared', { count: cleared.size })}`}
        earlier={{ label: t('Earlier puzzles'), go: first > 1 && (() => setFirst(first - PAGE)) }}
        later={{ label: t('More puzzles'), go: last < LAST_SHOWN && (() => setFirst(first + PAGE)) }}
      />
      <div class="board-grid puzzle-grid">{Array.from({ length: PAGE }, (_, offset) => cell(first + offset))}</div>
    </>
  );
}
