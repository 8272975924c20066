import { type Signal, signal } from '@preact/signals';
import { EMPTY_PACK, editBetween, samePack } from '../../shared/caves/editing/edit.ts';
import { EditSession } from '../../shared/caves/editing/edit-session.ts';
import type { EditedPack } from '../../shared/caves/editing/level-editor.ts';
import type { Draft, Origin, PackFile } from '../../shared/saves/editor.ts';
import type { Saves } from '../state/saves.ts';
import { t } from '../ui/words.ts';

/** A pack to open. It has an id if it comes from the saved drafts. */
export interface Opening extends Draft {
  id?: string;
}

interface OpenPack {
  id: string;
  work: EditSession;
  file?: PackFile;
  origin?: Origin;
}

/** Holds the open pack, and copies every change to the saved data, so that no quit or crash can take it. */
export class Workbench {
  readonly #saves: Saves;
  /** A session changes in place, so this gets a new copy at each change. Whatever reads the bench follows it. */
  readonly #state: Signal<OpenPack>;

  constructor(saves: Saves, opening: Opening) {
    this.#saves = saves;
    this.#state = signal(this.#start(opening));
  }

  get #open(): OpenPack {
    return this.#state.value;
  }

  get work(): EditSession {
    return this.#open.work;
  }

  get file(): PackFile | undefined {
    return this.#open.file;
  }

  get origin(): Origin | undefined {
    return this.#open.origin;
  }

  /** It holds a new pack that the player has done nothing with. */
  get isBlank(): boolean {
    return !this.origin && !this.work.unsaved && !this.work.canRedo;
  }

  get otherDrafts(): Opening[] {
    return Object.entries(this.#saves.get('editor').value.drafts)
      .filter(([id]) => id !== this.#open.id)
      .map(([id, draft]) => ({ ...draft, id }));
  }

  /** Unsaved work stays among the drafts, marked as discarded unless it is only being put aside. */
  open(opening: Opening, { putsAside = false } = {}): void {
    if (this.work.unsaved && !putsAside) {
      this.#store();
      this.#saves.change('editor', {
        type: 'discard',
        id: this.#open.id,
        at: Date.now(),
        selected: this.work.selected,
      });
    }
    this.#state.value = this.#start(opening);
    this.#onChange();
  }

  markSaved(pack: EditedPack, file: PackFile): void {
    Object.assign(this.#open, { file, origin: { fileName: file.name } });
    this.work.markSaved(pack);
  }

  /** Records where the pack's file was found again, or that it has gone. */
  markOrigin(found: Origin | undefined): void {
    if (found) this.#open.origin = { ...this.origin, ...found };
    this.work.markOrphaned(!found);
  }

  #start({ id = crypto.randomUUID(), pack, file, origin, unsaved, selected = 0 }: Opening): OpenPack {
    const nameFor = (number: number): string => t('Level {number}', { number });
    return { id, file, origin, work: new EditSession({ pack, unsaved, selected }, () => this.#onChange(), nameFor) };
  }

  #onChange(): void {
    this.#store();
    this.#state.value = { ...this.#open };
  }

  #store(): void {
    const { id, file, origin, work } = this.#open;
    const { pack, unsaved, selected } = work;
    const { drafts, place: lastPlace } = this.#saves.get('editor').value;
    const stored: Draft | undefined = drafts[id];
    if (!unsaved) {
      if (stored) this.#saves.change('editor', { type: 'drop', id });
    } else if (!stored?.unsaved || stored.discardedAt || stored.file !== file || !samePack(stored.pack, pack)) {
      const edit = editBetween(stored?.pack ?? EMPTY_PACK, pack);
      this.#saves.change('editor', { type: 'edit', id, file, origin, unsaved, edit });
    }
    const place = { id, fileName: origin?.fileName, packId: origin?.packId, selected };
    const moved = Object.entries(place).some(([key, value]) => lastPlace?.[key] !== value);
    if (moved) this.#saves.change('editor', { type: 'place', place });
  }
}
