import type { VNode } from 'preact';
import { editorOfPack, isPlayable } from '../../shared/caves/editing/editors.ts';
import type { EditedPack, FileFormat } from '../../shared/caves/editing/level-editor.ts';
import { translate } from '../../shared/words/wording.ts';
import { CloseButton, Dialog } from '../ui/dialog.tsx';
import { language, t } from '../ui/words.ts';

/** Offers each format, and says what it will miss of this pack before anything is written. */
export function ExportDialog({ pack, write }: { pack: EditedPack; write(format: FileFormat): void }): VNode {
  function card(format: FileFormat): VNode {
    const count = format.exportsPlayableOnly ? pack.levels.filter((level) => !isPlayable(level)).length : 0;
    const unplayable = t(
      '{count, plural, one {# level cannot be played, and is} other {# levels cannot be played, and are}} left out.',
      { count },
    );
    return (
      <div class="card">
        <p>{t(format.about)}</p>
        <ul>
          {count > 0 && <li>{unplayable}</li>}
          {format.losses?.(pack).map(({ text, values }) => (
            <li key={text}>{translate(language.value, text, values)}</li>
          ))}
        </ul>
        <CloseButton
          label={t(format.exportLabel)}
          disabled={count === pack.levels.length}
          onClosed={() => write(format)}
        />
      </div>
    );
  }
  return (
    <Dialog title={t('Export a copy')} class="question export">
      <div class="formats">{editorOfPack(pack).formats.map(card)}</div>
      <small>{t('The file goes into the exports folder, beside levels.')}</small>
      <div class="buttons">
        <CloseButton label={t('Cancel')} />
      </div>
    </Dialog>
  );
}
