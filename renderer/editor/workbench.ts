import { EMPTY_PACK, editBetween, samePack } from '../../shared/caves/editing/edit.ts';
import { Work } from '../../shared/caves/editing/work.ts';
import type { DraftPack } from '../../shared/caves/formats/draft.ts';
import { formatXmlPack } from '../../shared/caves/formats/write-xml.ts';
import type { Draft, PackFile } from '../../shared/saves/editor.ts';
import { Observable } from '../state/observable.ts';
import type { Saves } from '../state/saves.ts';

/** A pack to open. It has an id if it comes from the saved drafts. */
export interface Opening extends Pick<Draft, 'pack' | 'file' | 'unsaved'> {
  id?: string;
  selected?: number;
}

interface OpenPack {
  id: string;
  work: Work;
  file?: PackFile;
  /** What this workbench last found or left in the draft. */
  drafted: DraftPack;
}

/** Holds the open pack, and copies every change to the saved data, so that no quit or crash can take it. */
export class Workbench {
  readonly #saves: Saves;
  readonly #changes = new Observable(0);
  #open: OpenPack;

  constructor(saves: Saves, opening: Opening) {
    this.#saves = saves;
    this.#open = this.#start(opening);
  }

  get work(): Work {
    return this.#open.work;
  }

  get file(): PackFile | undefined {
    return this.#open.file;
  }

  /** The drafts that are not open. */
  get shelved(): Opening[] {
    return Object.entries(this.#saves.get('editor').value.drafts)
      .filter(([id]) => id !== this.#open.id)
      .map(([id, draft]) => ({ ...draft, id }));
  }

  /** Calls `listener` now and after each change. */
  follow(listener: (work: Work) => void, until: AbortSignal): void {
    this.#changes.follow(() => listener(this.work), until);
  }

  /** Throws away unsaved work: ask first. */
  open(opening: Opening): void {
    this.#leaveSharedDraft();
    if (this.work.unsaved) this.#saves.change('editor', { type: 'drop', id: this.#open.id });
    this.#open = this.#start(opening);
    this.#onChange();
  }

  markSaved(pack: DraftPack, file: PackFile): void {
    this.#open.file = file;
    this.work.markSaved(pack);
  }

  #start({ id = crypto.randomUUID(), pack, file, unsaved, selected = 0 }: Opening): OpenPack {
    return { id, file, drafted: pack, work: new Work({ pack, unsaved, selected }, () => this.#onChange()) };
  }

  #onChange(): void {
    this.#store();
    this.#changes.set(this.#changes.value + 1);
  }

  /** If another tab has changed the same draft, it keeps that one, and this work goes on under a new id. */
  #leaveSharedDraft(): void {
    const { id, drafted } = this.#open;
    const stored = this.#saves.get('editor').value.drafts[id]?.pack;
    if (!stored || samePack(stored, drafted) || formatXmlPack(stored) === formatXmlPack(drafted)) return;
    this.#open.id = crypto.randomUUID();
  }

  #store(): void {
    this.#leaveSharedDraft();
    const { id, file, work } = this.#open;
    const { pack, unsaved, selected } = work;
    const { drafts, place: lastPlace } = this.#saves.get('editor').value;
    const stored: Draft | undefined = drafts[id];
    this.#open.drafted = pack;
    if (!unsaved) {
      if (stored) this.#saves.change('editor', { type: 'drop', id });
    } else if (!stored || stored.unsaved !== unsaved || stored.file !== file || !samePack(stored.pack, pack)) {
      const edit = editBetween(stored?.pack ?? EMPTY_PACK, pack);
      this.#saves.change('editor', { type: 'edit', id, file, unsaved, edit });
    }
    const place = { id, fileName: file?.name, selected };
    if (JSON.stringify(place) !== JSON.stringify(lastPlace)) this.#saves.change('editor', { type: 'place', place });
  }
}
