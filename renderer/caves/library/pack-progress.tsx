import type { VNode } from 'preact';
import type { PackEntry } from '../../../shared/library.ts';
import { useApp } from '../../app.ts';
import { t } from '../../ui/words.ts';
import { progressIn } from '../progress/records.ts';

export function PackProgress({ pack }: { pack: PackEntry }): VNode {
  const { solved, count } = progressIn(useApp().saves.get('progress').value, pack);
  return (
    <>
      <small class={solved === count ? 'complete' : ''}>{t('{solved} of {count} solved', { solved, count })}</small>
      {pack.leftOut && (
        <small class="missing">{t('{count, number} more cannot be played', { count: pack.leftOut })}</small>
      )}
      <progress value={solved} max={count} aria-hidden="true" />
    </>
  );
}

/** Nothing, unless many new files are being read. */
export function IndexingProgress(): VNode | null {
  const { indexing } = useApp().library.value;
  if (!indexing) return null;
  return (
    <label class="indexing">
      <small>{t('Reading level files: {done, number} of {total, number}', indexing)}</small>
      <progress value={indexing.done} max={indexing.total} />
    </label>
  );
}
