// The size of the selected level, and the properties that have no place beside the board.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Rows } from '../../shared/caves/editing/drawing.ts';
import { inspect } from '../../shared/caves/editing/editors.ts';
import { resized } from '../../shared/caves/editing/rearranging.ts';
import { CloseButton, Dialog } from '../ui/dialog.tsx';
import { useScreen } from '../ui/screen.tsx';
import { t } from '../ui/words.ts';
import { DifficultyChoice, FieldControl, NumberField, stepNumber } from './fields.tsx';
import type { Pen } from './pen.ts';
import type { Workbench } from './workbench.ts';

export function SizeDialog({
  pen,
  rows,
  sides,
}: {
  pen: Pen;
  rows: Rows;
  sides: { least: number; most: number };
}): VNode {
  const screen = useScreen();
  const [columns, setColumns] = useState(rows[0].length);
  const [height, setHeight] = useState(rows.length);
  const resize = (): void => pen.replaceBoard(resized(pen.editor, rows, columns, height));
  function onKeyDown(key: KeyboardEvent): void {
    if (key.key !== 'Enter' || !(key.target instanceof HTMLInputElement)) return;
    key.preventDefault();
    screen.close(resize);
  }
  return (
    <Dialog title={t('Size')} class="question size" onPress={stepNumber} onKeyDown={onKeyDown}>
      <NumberField label={t('Width')} values={[columns]} {...sides} onChange={setColumns} />
      <NumberField label={t('Height')} values={[height]} {...sides} onChange={setHeight} />
      <p class="muted">
        {t(
          'From {least} to {most} cells. The right and bottom edges move, and what is cut off comes back with Undo.',
          sides,
        )}
      </p>
      <div class="buttons">
        <CloseButton label={t('Resize')} class="primary" onClosed={resize} />
        <CloseButton label={t('Cancel')} />
      </div>
    </Dialog>
  );
}

export function PropertiesDialog({ bench, pen }: { bench: Workbench; pen: Pen }): VNode {
  const { fields } = inspect(bench.work.level);
  const groups = [...new Set(fields.flatMap(({ group }) => group ?? []))];
  return (
    <Dialog title={t('Properties')} class="question properties" onPress={stepNumber}>
      <DifficultyChoice bench={bench} pen={pen} />
      <div class="groups">
        <div>
          {groups.map((group) => (
            <div key={group} class="card" role="group" aria-label={t(group)}>
              <h3>{t(group)}</h3>
              {fields.map(
                (field) =>
                  field.group === group && <FieldControl key={field.id} bench={bench} pen={pen} field={field} />,
              )}
            </div>
          ))}
        </div>
      </div>
      <div class="buttons">
        <small>{t('A block’s own properties appear when it is on the board.')}</small>
        <CloseButton label={t('Close')} />
      </div>
    </Dialog>
  );
}
