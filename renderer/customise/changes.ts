import { signal } from '@preact/signals';
import type { App } from '../app.ts';
import { t } from '../ui/words.ts';
import { type Slot, slotLabel } from './slots.ts';

export type ChangeNeeds = Pick<App, 'host' | 'notices' | 'screens'>;

const UNDO_OFFERED_MS = 8000;

/** The changes since the game started, oldest first, each with the ids of the files that it replaced. */
export const changes = signal<{ slot: Slot; kept: string[] }[]>([]);

/** With no file, the slot goes back to the theme's or the game's own. Returns whether it worked. */
export async function changeSlot(
  app: ChangeNeeds,
  slot: Slot,
  file?: { name: string; bytes: Uint8Array<ArrayBuffer> },
): Promise<boolean> {
  const result = await app.host.call('replaceAsset', { asset: slot, file });
  if ('problem' in result) {
    app.notices.warn([result.problem]);
    return false;
  }
  changes.value = [...changes.value, { slot, kept: result.kept }];
  const detail = file ? t('It is yours now: {file}', { file: `${slot.folder}/${file.name}` }) : t('It is reset.');
  app.notices.tell('slot', slotLabel(slot), detail, UNDO_OFFERED_MS, { label: t('Undo'), act: () => undoChange(app) });
  return true;
}

export async function undoChange({ host, notices }: ChangeNeeds): Promise<void> {
  const last = changes.value.at(-1);
  if (!last) return;
  changes.value = changes.value.slice(0, -1);
  const cleared = await host.call('replaceAsset', { asset: last.slot });
  const problems = 'problem' in cleared ? [cleared.problem] : [];
  for (const id of last.kept) {
    const restored = await host.call('restoreKept', { id, ifTaken: 'replace' });
    if (restored?.status === 'refused') problems.push(restored.problem);
  }
  if (problems.length > 0) notices.warn(problems);
  else notices.tell('slot', slotLabel(last.slot), t('The change is undone.'));
}
