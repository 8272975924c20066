import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { effectNamed, isPictureName } from '../../shared/file-kinds.ts';
import { baseName } from '../../shared/file-names.ts';
import type { KeptFile } from '../../shared/library.ts';
import { useApp } from '../app.ts';
import { Button } from '../ui/controls.tsx';
import { ask } from '../ui/dialog.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { useLongList } from '../ui/long-list.tsx';
import { t } from '../ui/words.ts';
import { Tab } from './tab.tsx';

/** Everything that the game has replaced or removed, and those of its own files that the folders lack. */
export function KeptTab(): VNode {
  const { host, library, screens, notices, openFolder } = useApp();
  const isBusy = useRef(false);
  const restored = useSignal(0);
  const files = useLoaded(() => host.call('listKept', null), [library.value, restored.value]);
  const list = useLongList(files ?? [], { rowRems: 3.4 }, (kept) => (
    <Button class="row" onClick={() => restore(kept)}>
      <span>{kept.file}</span>
      <small>
        {kept.date
          ? t('Yours, until {date, date, medium}, {date, time, medium}', { date: Date.parse(kept.date) })
          : t("The game's own")}
      </small>
    </Button>
  ));
  useLayoutEffect(() => list.focus(0), [files === undefined]);

  async function restore({ id, file, taken }: KeptFile): Promise<void> {
    if (isBusy.current) return;
    // A texture or an effect goes by its name, so two cannot lie side by side.
    const mayKeepBoth = taken && !isPictureName(file) && !effectNamed(baseName(file));
    const choices = { ...(mayKeepBoth && { rename: t('Keep both') }), replace: t('Put it back'), cancel: t('Cancel') };
    const text = taken ? t('Something else is {file} now.', { file }) : file;
    const answer = await ask<string>(screens, t('Put it back?'), text, choices);
    if (answer !== 'rename' && answer !== 'replace') return;
    isBusy.current = true;
    const result = await host.call('restoreKept', { id, ifTaken: answer }).finally(() => {
      isBusy.current = false;
    });
    if (result?.status === 'refused') notices.warn([result.problem]);
    else if (result) notices.tell('kept', t('It is back'), result.file);
    restored.value++;
  }

  const advice = files?.length
    ? t('Choose a file to put it back. The file that it replaces is kept here too.')
    : t('Nothing is here yet. Whatever the game replaces or removes of yours is kept here.');
  const open = <Button label={t('Open folder')} data-single-click onClick={() => openFolder('replaced')} />;
  return (
    <Tab class="kept" onPress={list.onPress}>
      <div class="buttons">
        <p class="muted">{files && advice}</p>
        {open}
      </div>
      {list.view}
    </Tab>
  );
}
