import type { VNode } from 'preact';
import { inspect, isReadable } from '../../shared/caves/editing/editors.ts';
import { Button, TextInput } from '../ui/controls.tsx';
import { t } from '../ui/words.ts';
import type { Commands } from './commands.ts';
import { DifficultyChoice, FieldControl } from './fields.tsx';
import { statusOf } from './level-status.ts';
import type { Pen } from './pen.ts';
import { namesFor } from './shortcuts.ts';
import type { Workbench } from './workbench.ts';

/** The selected level's words and main properties, its status, and the ways to prove that it can be won. */
export function SidePanel({ bench, pen, commands }: { bench: Workbench; pen: Pen; commands: Commands }): VNode {
  const { work } = bench;
  const { level, editor } = work;
  const { fields, rowsAt } = inspect(level);
  const rows = rowsAt?.(1);
  const size = rows && `${rows[0].length} × ${rows.length}`;
  const { kind, title, details } = statusOf(level, pen.difficulty.value);
  const disabled = !isReadable(level);
  const line = (field: 'name' | 'author', label: string): VNode => (
    <label class="field">
      <span>{label}</span>
      <TextInput
        label={label}
        value={level[field] ?? ''}
        disabled={disabled}
        onChange={(text) => work.describe(field, text)}
      />
    </label>
  );
  return (
    <aside>
      {line('name', t('Name'))}
      {line('author', t('Author'))}
      <label class="field">
        <span>{t(editor.hintLabel)}</span>
        <textarea
          aria-label={t(editor.hintLabel)}
          spellcheck={false}
          maxLength={editor.longestHint}
          value={level.hint ?? ''}
          disabled={disabled}
          onInput={({ currentTarget }) => work.describe('hint', currentTarget.value)}
        />
      </label>
      <DifficultyChoice bench={bench} pen={pen} />
      <div class="main-fields">
        {fields.map((field) => !field.group && <FieldControl key={field.id} bench={bench} pen={pen} field={field} />)}
      </div>
      {size && editor.sides && (
        <div class="more">
          <Button {...commands.button('size')} label={size} aria-label={`${t('Size')} ${size}`} title={t('Size')} />
          <Button {...commands.button('properties')} label={t('Properties')} />
        </div>
      )}
      <div class="card level-status" data-status={kind}>
        <div role="status">
          <strong>{title}</strong>
          <div>
            {details.map((detail) => (
              <small>{detail}</small>
            ))}
          </div>
        </div>
        {kind === 'proved' && (
          <Button label={t('Watch')} {...commands.button('watch')} title={t('Watch the stored solution')} />
        )}
      </div>
      <Button label={t('Can it be won?')} {...commands.button('solve')} class="solve" />
      <Button
        {...commands.button('test')}
        class="primary"
        label={t('Test play')}
        shortcut={namesFor('test')[0]}
        keyFirst
      />
    </aside>
  );
}
