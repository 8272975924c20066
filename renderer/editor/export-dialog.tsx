import type { VNode } from 'preact';
import { isPlayable } from '../../shared/caves/heartlight/editing/levels.ts';
import type { DraftPack } from '../../shared/caves/heartlight/formats/draft.ts';
import { beyondHl } from '../../shared/caves/heartlight/formats/write-hl.ts';
import type { PackFormat } from '../../shared/caves/heartlight/formats/written.ts';
import { CloseButton, Dialog } from '../ui/dialog.tsx';
import { t } from '../ui/words.ts';

/** Offers both formats, and says what each will miss of this pack before anything is written. */
export function ExportDialog({ pack, write }: { pack: DraftPack; write(format: PackFormat): void }): VNode {
  const count = pack.levels.filter((level) => !isPlayable(level)).length;
  const unplayable = t(
    '{count, plural, one {# level cannot be played, and is} other {# levels cannot be played, and are}} left out.',
    { count },
  );
  return (
    <Dialog title={t('Export a copy')} class="question export">
      <div class="formats">
        <div class="card">
          <p>{t('For Heartbreaker and XNADash. It keeps names, rules, hints and solutions.')}</p>
          <ul>{count > 0 && <li>{unplayable}</li>}</ul>
          <CloseButton
            label={t('Export as XML')}
            disabled={count === pack.levels.length}
            onClosed={() => write('xml')}
          />
        </div>
        <div class="card">
          <p>{t('For Heartlight. Heartbreaker reads all of it, but other programs will miss these:')}</p>
          <ul>{hlLosses(pack).map((loss) => loss && <li key={loss}>{loss}</li>)}</ul>
          <CloseButton label={t('Export as .hl')} onClosed={() => write('hl')} />
        </div>
      </div>
      <small>{t('The file goes into the exports folder, beside levels.')}</small>
      <div class="buttons">
        <CloseButton label={t('Cancel')} />
      </div>
    </Dialog>
  );
}

function hlLosses(pack: DraftPack): (string | false)[] {
  const { dashRules, names, hints, solutions, unreadable } = beyondHl(pack);
  return [
    dashRules > 0 && t('The dash rules of {dashRules, plural, one {# level} other {# levels}}', { dashRules }),
    names > 0 && t('{names, plural, one {# level name} other {# level names}}', { names }),
    hints > 0 && t('{hints, plural, one {# hint} other {# hints}}', { hints }),
    solutions > 0 && t('{solutions, plural, one {# solution} other {# solutions}}', { solutions }),
    unreadable > 0 && t('{unreadable, plural, one {# level} other {# levels}} that could not be read', { unreadable }),
    t('The name of the pack'),
  ];
}
