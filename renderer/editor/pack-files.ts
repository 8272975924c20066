import { inspect, isPlayable } from '../../shared/caves/editing/editors.ts';
import type { FileFormat } from '../../shared/caves/editing/level-editor.ts';
import { freeName, stemFor, withoutExtension } from '../../shared/caves/editing/names.ts';
import type { ListedPack, Problem } from '../../shared/library.ts';
import { Queue } from '../../shared/queue.ts';
import type { PackFile } from '../../shared/saves/editor.ts';
import { message } from '../../shared/words/message.ts';
import type { App } from '../app.ts';
import { t } from '../ui/words.ts';
import { type PackSource, readAgain, readOrWarn, resumeDraft } from './opening.ts';
import type { Questions, WayOut } from './questions.ts';
import type { SendingNeeds } from './sending.ts';
import type { Opening, Workbench } from './workbench.ts';

type Surroundings = PackSource & SendingNeeds & Pick<App, 'notices' | 'exportFile'>;

/** Opening, saving, exporting and sending. */
export class PackFiles {
  readonly #app: Surroundings;
  readonly #bench: Workbench;
  readonly #ask: Questions;
  readonly #queue = new Queue();

  constructor(app: Surroundings, bench: Workbench, questions: Questions) {
    this.#app = app;
    this.#bench = bench;
    this.#ask = questions;
  }

  save(): Promise<void> {
    return this.#inTurn(() => this.#save());
  }

  open(source: Opening | ListedPack): Promise<void> {
    return this.#inTurn(async () => {
      await this.#followFile();
      if (!(await this.#mayLeave())) return;
      const before = this.#bench.work.pack;
      const opening = 'pack' in source ? resumeDraft(this.#app, source) : await readOrWarn(this.#app, source);
      if (opening && (this.#bench.work.pack === before || (await this.#mayLeave()))) this.#bench.open(opening);
    });
  }

  /** Reloads a pack that has no edits if its file has changed. */
  refresh(): Promise<void> {
    return this.#inTurn(() => this.#followFile());
  }

  /** Writes a copy to give away. The open pack keeps its own file. */
  exportAs(format: FileFormat): Promise<void> {
    return this.#inTurn(async () => {
      if (!(await this.#mayCopy())) return;
      const { pack } = this.#bench.work;
      const text = format.format(
        format.exportsPlayableOnly ? { ...pack, levels: pack.levels.filter(isPlayable) } : pack,
      );
      await this.#app.exportFile(this.#stem + format.extension, new TextEncoder().encode(text));
    });
  }

  /** Exports the pack and its theme as one ZIP. */
  send(): Promise<void> {
    return this.#inTurn(async () => {
      const { notices } = this.#app;
      if (!this.#bench.work.pack.levels.some(isPlayable))
        return notices.tell('export', t('Nothing to send'), t('No level of this pack can be played yet.'));
      if (!(await this.#mayCopy())) return;
      const { pack } = this.#bench.work;
      const zip = await (await import('./sending.ts')).zipOfPack(this.#app, pack, this.#stem);
      if (!(zip instanceof Blob)) return notices.warn([zip]);
      await this.#app.exportFile(`${this.#stem}.zip`, new Uint8Array(await zip.arrayBuffer()));
      const count = pack.levels.filter((level) => !inspect(level).level).length;
      const caveat = t(
        '{count, plural, one {# level cannot be played, and is} other {# levels cannot be played, and are}} left out.',
        { count },
      );
      if (count > 0) notices.tell('level', caveat);
    });
  }

  get #stem(): string {
    const { file, work } = this.#bench;
    return file ? withoutExtension(file.name) : stemFor(work.pack.name);
  }

  /** One at a time, or a second Ctrl+S would take the first one's write for someone else's. */
  #inTurn(task: () => Promise<void>): Promise<void> {
    this.#bench.work.settle();
    return this.#queue.run(task).catch(() => {
      this.#app.notices.warn([hostIsSilent(this.#bench.file?.name ?? this.#stem)]);
    });
  }

  async #followFile(): Promise<void> {
    const bench = this.#bench;
    const { work, file, origin } = bench;
    if (!origin || work.edited) return;
    const fresh = await readAgain(this.#app, origin);
    if (work !== bench.work || work.edited) return;
    if (!fresh || (file && !fresh.file)) {
      // A file that has just been saved may not be listed yet.
      if (origin.packId) bench.markOrigin(undefined);
      return;
    }
    bench.markOrigin({ ...origin, packId: fresh.origin?.packId });
    if (!file || file.revision === fresh.file?.revision) return;
    bench.open({ ...fresh, selected: work.selected });
    const cause = t('{file} was changed outside the editor.', { file: file.name });
    this.#app.notices.tell('reload', t('Pack reloaded'), cause);
  }

  async #mayLeave(): Promise<boolean> {
    const { work, origin } = this.#bench;
    if (!work.unsaved) return true;
    const answer = await this.#ask.saveFirst(work.pack.name, work.edited ? undefined : origin?.fileName);
    if (answer === 'save') await this.#save();
    return answer === 'discard' || !work.unsaved;
  }

  /** Asks before words that may be garbled are copied into a new file. */
  async #mayCopy(): Promise<boolean> {
    const { origin } = this.#bench;
    return !origin?.doubtfulLine || this.#ask.copyGarbled(origin.fileName, origin.doubtfulLine);
  }

  async #save(): Promise<void> {
    const { file, work } = this.#bench;
    if (!file && !(await this.#mayCopy())) return;
    const { pack } = work;
    const [{ extension, format }] = work.editor.formats;
    const written = await this.#write(this.#stem, file?.name.slice(-extension.length) ?? extension, format(pack), file);
    if (!written) return;
    this.#bench.markSaved(pack, written);
    const path = `levels/${written.name}`;
    const count = pack.levels.filter((level) => !isPlayable(level)).length;
    const caveat = t('{count, plural, one {# level} other {# levels}} in {path} cannot be played yet.', {
      path,
      count,
    });
    this.#app.notices.tell('save', t('Saved'), count > 0 ? caveat : path);
  }

  /** `known` is the file as the editor last saw it. Nothing else is overwritten unless the player says so. */
  async #write(stem: string, extension: string, text: string, known?: PackFile): Promise<PackFile | undefined> {
    let revision = known?.revision ?? null;
    let answer: WayOut = 'overwrite';
    const doubtfulLine = this.#bench.origin?.doubtfulLine;
    if (known && (known.extras || doubtfulLine)) answer = await this.#ask.overwriteLossy(known, doubtfulLine);
    // A file with the name of one of the campaign's would take its place.
    const campaign = this.#app.packs.value.filter((pack) => pack.campaign);
    const taken = campaign.map(({ fileName }) => withoutExtension(fileName));
    while (answer !== 'cancel') {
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
      if (answer === 'overwrite' && revision !== null) answer = await this.#ask.overwrite(name, name === known?.name);
    }
    return undefined;
  }
}

export function hostIsSilent(fileName: string): Problem {
  return { file: `levels/${fileName}`, cause: message('editorUnanswered'), instead: message('editorKeepsWork') };
}
