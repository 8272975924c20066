import { computed } from '@preact/signals';
import { mentionsBoard } from '../../shared/bubbles/board-code.ts';
import { isReplayName } from '../../shared/file-kinds.ts';
import type { Archive, Problem } from '../../shared/library.ts';
import { Queue } from '../../shared/queue.ts';
import type { App } from '../app.ts';
import type { CaveNeeds } from '../caves/screens/pack-game.tsx';
import { slotOf } from '../customise/slots.ts';
import type { DropTarget } from '../customise/unnamed-files.tsx';
import { isTextField } from '../input/keyboard.ts';
import { follow } from '../state/follow.ts';
import { t } from '../ui/words.ts';
import type { DropNeeds } from './taken-names.ts';

/** Takes in what is dropped or pasted on the window, and the ZIPs that are put in the three folders. */
export function acceptDroppedFiles(app: DropNeeds & CaveNeeds & Pick<App, 'problems'>): void {
  // One at a time, so that questions about replacing come in turn.
  const queue = new Queue();
  const loadAdding = (): Promise<typeof import('./add-files.ts')> => import('./add-files.ts');
  const loadReceiving = (): Promise<typeof import('../trading/receiving.ts')> => import('../trading/receiving.ts');

  function add(items: (File | FileSystemDirectoryEntry)[], target: DropTarget = {}): void {
    void queue.run(async () => {
      const problems = await (await import('../customise/unnamed-files.tsx')).addOrAsk(app, items, target);
      // Cleared first, so that the same mistake made twice is told twice.
      app.problems.set('drops', []);
      app.problems.set('drops', problems);
    });
  }

  addEventListener('paste', (event) => {
    const [files, text] = [[...(event.clipboardData?.files ?? [])], event.clipboardData?.getData('text/plain')];
    const isCode = text && (text.includes('HB1-') || mentionsBoard(text));
    // Some programs also offer a picture of the text that is copied from them.
    const wantsText = isCode || (text && isTextField(event.target));
    if (files.length > 0 && !wantsText) return add(files);
    if (!text || !app.screens.front?.behaviour.takesCodes) return;
    // A search field may have the focus, and then only a code is taken from it.
    if (isTextField(event.target) && !isCode) return;
    event.preventDefault();
    if (mentionsBoard(text))
      void import('../bubbles/receive-board.tsx').then(({ receiveBoard }) => receiveBoard(app, text));
    else void loadReceiving().then(({ receiveCode }) => receiveCode(app, text));
  });
  addEventListener('dragover', (event) => {
    event.preventDefault();
    document.body.dataset.dropping = t('Drop pictures, sounds or levels to add them');
    document.body.classList.toggle('dropping', event.dataTransfer?.types.includes('Files') ?? false);
  });
  addEventListener('dragleave', () => document.body.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    event.preventDefault();
    document.body.classList.remove('dropping');
    // The items can be read only during the event.
    const items = [...(event.dataTransfer?.items ?? [])].flatMap((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
    });
    const replay = items.find((item): item is File => item instanceof File && isReplayName(item.name));
    if (replay) {
      items.splice(items.indexOf(replay), 1);
      void queue.run(async () => (await loadReceiving()).receiveFile(app, replay));
    }
    const block = app.screens.front?.behaviour.textureAt?.(event);
    if (items.length > 0) add(items, { block, slot: slotOf(event.target) });
  });

  /** The problems of each ZIP that has been tried, by its id. */
  const tried = new Map<string, Problem[]>();
  const report = (archives: Archive[]): void =>
    app.problems.set(
      'archives',
      archives.flatMap(({ id }) => tried.get(id) ?? []),
    );
  const archives = computed(() => app.library.value.archives);
  follow(archives, (list) => {
    report(list);
    for (const archive of list.filter(({ id }) => !tried.has(id))) {
      tried.set(archive.id, []);
      void queue.run(async () => {
        const problems = await (await loadAdding()).addArchive(app, archive);
        if (archives.value.some(({ id }) => id === archive.id)) tried.set(archive.id, problems);
        else app.problems.set('drops', problems);
        report(archives.value);
      });
    }
  });
}
