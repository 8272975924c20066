import type { Problem } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Queue } from '../../shared/queue.ts';
import type { App } from '../app.ts';
import { ask } from '../ui/dialog.ts';

export function acceptDroppedFiles(app: App): void {
  // One at a time, so that questions about replacing come in turn.
  const queue = new Queue();
  addEventListener('dragover', (event) => {
    event.preventDefault();
    document.body.classList.toggle('dropping', event.dataTransfer?.types.includes('Files') ?? false);
  });
  addEventListener('dragleave', () => document.body.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    event.preventDefault();
    document.body.classList.remove('dropping');
    const files = [...(event.dataTransfer?.files ?? [])];
    void queue.run(async () => {
      const problems: Problem[] = [];
      for (const file of files) problems.push(...(await addFile(app, file)));
      // Cleared first, so that the same mistake made twice is told twice.
      app.problems.set('drops', []);
      app.problems.set('drops', problems);
    });
  });
}

async function addFile(app: App, file: File): Promise<Problem[]> {
  const refusal = (cause: string): Problem[] => [{ file: file.name, cause, instead: 'It was not added.' }];
  if (file.size > LIMITS.droppedFileBytes) return refusal('It is too large to drop: copy it into the folder yourself.');
  try {
    const request = { fileName: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    let result = await app.host.call('addFile', { ...request, overwrite: false });
    if (result.status === 'exists') {
      const answer = await ask(app, 'Replace your file?', `You already have ${result.file}.`, {
        keep: 'Keep mine',
        replace: 'Replace it',
      });
      if (answer !== 'replace') return [];
      result = await app.host.call('addFile', { ...request, overwrite: true });
    }
    if (result.status === 'refused') return [result.problem];
    app.notices.tell('drop', 'Added', result.file);
    return [];
  } catch {
    return refusal('It could not be read. If it is a folder, drop the files inside it.');
  }
}
