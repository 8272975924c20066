import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { inspect } from '../../shared/caves/editing/editors.ts';
import type { EditedLevel } from '../../shared/caves/editing/level-editor.ts';
import { wholeOf } from '../caves/view/ground-map.ts';
import { chordLabel } from '../input/key-names.ts';
import { Button, type ButtonProps } from '../ui/controls.tsx';
import { Painting } from '../ui/painting.tsx';
import { devicePixelsOf } from '../ui/rems.ts';
import { t } from '../ui/words.ts';
import { useBoardCanvas } from './board-canvas.ts';
import type { CommandName, Commands } from './commands.ts';
import { kindOfStatus } from './level-status.ts';
import { namesFor, removeChord } from './shortcuts.ts';
import type { Workbench } from './workbench.ts';

const SLOTS = 5;
/** Twice the width on show: tiles of a few pixels each look better scaled down as one picture. */
const THUMBNAIL_REMS = 11;
const THUMBNAIL_SHAPE = 12 / 20;
const LEAST_COLUMNS = 10;
const MOST_JOINED_CELLS = 300;
const MARKS = { faulty: '!', unproved: '', proved: '✓' };

/** A few of the pack's levels round the selected one, so that it costs the same however long the pack is. */
export function LevelStrip({ bench: { work }, commands }: { bench: Workbench; commands: Commands }): VNode {
  const {
    selected,
    pack: { levels },
  } = work;
  const first = useRef(0);
  first.current = Math.max(0, selected - SLOTS + 1, Math.min(first.current, selected, levels.length - SLOTS));

  function slot(index: number): VNode {
    const level = levels.at(index);
    if (!level) return <Button class="slot" disabled aria-label={t('No level')} />;
    const kind = kindOfStatus(level);
    const values = { name: level.name, number: index + 1, count: levels.length };
    return (
      <Button
        class="slot"
        aria-current={index === selected}
        aria-label={t('{number}. {name}', values)}
        title={t('{name} ({number} of {count})', values)}
        onClick={() => work.select(index)}
      >
        <LevelThumbnail level={level} rems={THUMBNAIL_REMS} />
        <span class="label">
          <b>{index + 1}</b> {level.name}
        </span>
        {MARKS[kind] && (
          <span class="mark" data-status={kind}>
            {MARKS[kind]}
          </span>
        )}
      </Button>
    );
  }

  return (
    <nav
      class="level-strip"
      aria-label={t('Levels in the pack')}
      onWheel={({ deltaX, deltaY }) => commands.run(deltaX + deltaY > 0 ? 'next' : 'previous')}
    >
      <Button
        label="‹"
        class="quiet pager"
        aria-label={t('Earlier levels')}
        aria-disabled={selected === 0}
        onClick={() => work.select(selected - SLOTS)}
      />
      {Array.from({ length: SLOTS }, (_, offset) => slot(first.current + offset))}
      <Button
        label="›"
        class="quiet pager"
        aria-label={t('Later levels')}
        aria-disabled={selected === levels.length - 1}
        onClick={() => work.select(selected + SLOTS)}
      />
    </nav>
  );
}

export function LevelActions({ commands }: { commands: Commands }): VNode {
  const action = (name: CommandName, label: string, title: string, more?: ButtonProps): VNode => (
    <Button label={label} {...commands.button(name)} title={title} {...more} />
  );
  const chord = (key: string): { key: string } => ({ key: chordLabel(key) });
  return (
    <div class="level-actions" role="group" aria-label={t('Level')}>
      {action('add', t('Add'), t('Add a new level ({key})', { key: namesFor('add')[0] }))}
      {action('duplicate', t('Duplicate'), t('Duplicate this level ({key})', chord('D')))}
      {action('borrow', t('Borrow'), t('Add a copy of any level in the game'))}
      <Button
        label={t('Delete // a level')}
        {...commands.button('remove')}
        title={t('Delete this level ({key})', { key: removeChord() })}
        data-single-click
      />
      {action('moveEarlier', t('‹ Move'), t('Move this level earlier ({key})', chord('←')), {
        'aria-label': t('Move earlier'),
      })}
      {action('moveLater', t('Move ›'), t('Move this level later ({key})', chord('→')), {
        'aria-label': t('Move later'),
      })}
      {action('copy', t('Copy'), t('Copy this level as text ({key})', chord('C')))}
      {action('paste', t('Paste'), t('Add a level from text ({key})', chord('V')))}
    </div>
  );
}

export function LevelThumbnail({ level, rems }: { level: EditedLevel; rems: number }): VNode {
  const rows = inspect(level).rowsAt?.(1);
  const extent = { columns: rows?.[0].length ?? 1, rows: rows?.length ?? 1 };
  const size = Math.ceil(devicePixelsOf(rems) / Math.max(extent.columns, extent.rows / THUMBNAIL_SHAPE, LEAST_COLUMNS));
  const canvas = useBoardCanvas(level, size);
  if (!rows) return <span class="thumbnail">?</span>;
  const paint = (): HTMLCanvasElement => canvas.paint(rows, wholeOf(extent), MOST_JOINED_CELLS);
  return <Painting class="thumbnail" paint={paint} inputs={[canvas, rows.join('\n')]} />;
}
