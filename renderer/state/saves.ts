import { type Signal, signal } from '@preact/signals';
import type { Host } from '../../shared/contract.ts';
import type { Problem } from '../../shared/library.ts';
import {
  DOCUMENT_NAMES,
  DOCUMENTS,
  type DocumentName,
  type SavedChanges,
  type SavedData,
} from '../../shared/saves/documents.ts';
import { message } from '../../shared/words/message.ts';

type Documents = { [Name in DocumentName]: Signal<SavedData[Name]> };

/**
 * The renderer's copy of the saved data. A change shows at once; the host reports any failure to store it.
 * It reads the host's copy again when a locked file comes free, or when the previous page saved as it closed.
 */
export class Saves {
  readonly #host: Host;
  readonly #documents: Documents;
  readonly #onFailure: (problem: Problem) => void;
  /** Each change is stamped with this id and a number, so that the host can ignore one that is sent twice. */
  readonly #page = crypto.randomUUID();
  #sent = 0;
  readonly #unanswered = new Set<Promise<unknown>>();
  /** For each reading under way, the changes that were made too late to be in it. */
  readonly #readings = new Set<{ name: DocumentName; later: unknown[] }>();

  /** `onFailure` is for a change that never reached the host, such as a browser host that has been stopped. */
  constructor(host: Host, saved: SavedData, onFailure: (problem: Problem) => void) {
    this.#onFailure = onFailure;
    this.#host = host;
    this.#documents = Object.fromEntries(DOCUMENT_NAMES.map((name) => [name, signal(saved[name])])) as Documents;
    // A host that has gone is reported by the next change.
    host.on('saveChanged', (name) => this.#readAgain(name).catch(() => {}));
  }

  get<Name extends DocumentName>(name: Name): Documents[Name] {
    return this.#documents[name];
  }

  /** Resolves once the host has dealt with it, and never rejects. */
  change<Name extends DocumentName>(name: Name, change: SavedChanges[Name]): Promise<unknown> {
    const document = this.#documents[name];
    const stamp = { page: this.#page, number: ++this.#sent };
    // Sent first, because a listener may answer this change with another.
    const stored = this.#host
      .call('save', { document: name, change, stamp })
      .catch(() =>
        this.#onFailure({ file: `${name}.json`, cause: message('saveNotTaken'), instead: message('saveStartAgain') }),
      );
    this.#unanswered.add(stored);
    void stored.then(() => this.#unanswered.delete(stored));
    for (const reading of this.#readings) if (reading.name === name) reading.later.push(change);
    document.value = DOCUMENTS[name].apply(document.value, change);
    return stored;
  }

  /** Resolves once the host has dealt with every change so far. */
  settled(): Promise<unknown> {
    return Promise.all(this.#unanswered);
  }

  async #readAgain<Name extends DocumentName>(name: Name): Promise<void> {
    const reading = { name, later: [] as SavedChanges[Name][] };
    this.#readings.add(reading);
    try {
      let data = (await this.#host.call('readSaved', name)) as SavedData[Name];
      for (const change of reading.later) data = DOCUMENTS[name].apply(data, change);
      const document = this.#documents[name];
      if (JSON.stringify(data) !== JSON.stringify(document.value)) document.value = data;
    } finally {
      this.#readings.delete(reading);
    }
  }
}
