import { stemFor, withoutExtension } from '../../shared/caves/editing/file-names.ts';
import { freeName, isPlayable } from '../../shared/caves/editing/levels.ts';
import { formatHlPack } from '../../shared/caves/formats/write-hl.ts';
import { formatXmlPack } from '../../shared/caves/formats/write-xml.ts';
import type { ListedPack } from '../../shared/library.ts';
import { Queue } from '../../shared/queue.ts';
import type { PackFile } from '../../shared/saves/editor.ts';
import type { App } from '../app.ts';
import { ask } from '../ui/dialog.ts';
import { plural } from '../ui/words.ts';
import { readOwnPack, readPack } from './opening.ts';
import type { Opening, Workbench } from './workbench.ts';

const WAYS_OUT = { keepBoth: 'Keep both', overwrite: 'Overwrite', cancel: 'Cancel' };
const KEEP_BOTH = 'Keep both saves yours under another name.';

/** Opening, saving and exporting, with every question that they need to ask. */
export class PackFiles {
  readonly #app: App;
  readonly #bench: Workbench;
  readonly #queue = new Queue();

  constructor(app: App, bench: Workbench) {
    this.#app = app;
    this.#bench = bench;
  }

  save(): void {
    this.#inTurn(() => this.#save());
  }

  open(source: Opening | ListedPack): void {
    this.#inTurn(async () => {
      if (!(await this.#mayLeave())) return;
      const before = this.#bench.work.pack;
      const opening = 'pack' in source ? source : await readPack(this.#app, source);
      if ('refusal' in opening) {
        const file = 'fileName' in source ? source.fileName : '';
        this.#app.notices.warn([{ file, cause: opening.refusal, instead: 'It was not opened.' }]);
      } else if (this.#bench.work.pack === before || (await this.#mayLeave())) {
        this.#bench.open(opening);
      }
    });
  }

  /** A pack with no unsaved work follows its file, as the rest of the game does. */
  refresh(): void {
    this.#inTurn(async () => {
      const bench = this.#bench;
      const fresh = bench.work.unsaved ? undefined : await readOwnPack(this.#app, bench.file?.name);
      if (!fresh || fresh.file?.revision === bench.file?.revision || bench.work.unsaved) return;
      bench.open({ ...fresh, selected: bench.work.selected });
      this.#app.notices.tell('reload', 'Pack reloaded', `${bench.file?.name} was changed outside the editor.`);
    });
  }

  exportHl(): void {
    this.#inTurn(async () => {
      const written = await this.#write(this.#stem, '.hl', formatHlPack(this.#bench.work.pack));
      if (written) this.#app.notices.tell('save', 'Exported', `levels/${written.name}`);
    });
  }

  get #stem(): string {
    const { file, work } = this.#bench;
    return file ? withoutExtension(file.name) : stemFor(work.pack.name);
  }

  /** One at a time, or a second Ctrl+S would take the first one's write for someone else's. */
  #inTurn(task: () => Promise<unknown>): void {
    this.#queue.run(task).catch((error) => {
      const file = `levels/${this.#bench.file?.name ?? this.#stem}`;
      this.#app.notices.warn([{ file, cause: `${error}`, instead: 'Your work is still in the editor.' }]);
    });
  }

  async #mayLeave(): Promise<boolean> {
    const { work } = this.#bench;
    if (!work.unsaved) return true;
    const text = `“${work.pack.name}” has changes that are not in a file yet.`;
    const answer = await ask(this.#app, 'Save your changes first?', text, {
      save: 'Save',
      discard: 'Discard',
      cancel: 'Cancel',
    });
    if (answer === 'save') await this.#save();
    return answer === 'discard' || !work.unsaved;
  }

  async #save(): Promise<void> {
    const { file, work } = this.#bench;
    const { pack } = work;
    const written = await this.#write(this.#stem, file?.name.slice(-4) ?? '.xml', formatXmlPack(pack), file);
    if (!written) return;
    this.#bench.markSaved(pack, written);
    const unfinished = pack.levels.filter((level) => !isPlayable(level)).length;
    const caveat = unfinished > 0 ? `. ${plural(unfinished, 'level')} in it cannot be played yet.` : '';
    this.#app.notices.tell('save', 'Saved', `levels/${written.name}${caveat}`);
  }

  /** `known` is the file as the editor last saw it. Nothing else is overwritten unless the player says so. */
  async #write(stem: string, extension: string, text: string, known?: PackFile): Promise<PackFile | undefined> {
    let revision = known?.revision ?? null;
    let answer: keyof typeof WAYS_OUT | undefined = 'overwrite';
    if (known?.extras) {
      const warning = `${known.name} has comments or other text that the editor does not write back. ${KEEP_BOTH}`;
      answer = await ask(this.#app, 'Saving leaves something out', warning, WAYS_OUT);
    }
    const taken: string[] = [];
    while (answer === 'overwrite' || answer === 'keepBoth') {
      if (answer === 'keepBoth') {
        taken.push(freeName(stem, taken));
        revision = null;
      }
      const name = freeName(stem, taken) + extension;
      const result = await this.#app.host.call('writePack', { fileName: name, text, revision });
      if (result.status === 'saved') return { name, revision: result.revision, extras: false };
      if (result.status === 'failed') {
        this.#app.notices.warn([result.problem]);
        return undefined;
      }
      revision = result.revision;
      // A file that has been deleted leaves nothing to overwrite.
      if (answer === 'overwrite' && revision !== null) answer = await this.#askAboutConflict(name, Boolean(known));
    }
    return undefined;
  }

  #askAboutConflict(name: string, changed: boolean): Promise<keyof typeof WAYS_OUT | undefined> {
    const [title, cause] = changed
      ? ['The file has changed', `${name} was changed outside the editor since you opened it.`]
      : ['That file exists', `Your levels folder already has ${name}.`];
    return ask(this.#app, title, `${cause} ${KEEP_BOTH}`, WAYS_OUT);
  }
}
