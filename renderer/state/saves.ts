import type { Host } from '../../shared/contract.ts';
import {
  DOCUMENT_NAMES,
  DOCUMENTS,
  type DocumentName,
  type SavedChanges,
  type SavedData,
} from '../../shared/saves/documents.ts';
import { Observable } from './observable.ts';

type Documents = { [Name in DocumentName]: Observable<SavedData[Name]> };

/** The renderer's copy of the saved data. A change shows at once; the host reports any failure to store it. */
export class Saves {
  readonly #host: Host;
  readonly #documents: Documents;
  readonly #onFailure: (file: string, error: Error) => void;

  /** `onFailure` is for a change that never reached the host, such as a browser host that has been stopped. */
  constructor(host: Host, saved: SavedData, onFailure: (file: string, error: Error) => void) {
    this.#onFailure = onFailure;
    this.#host = host;
    this.#documents = Object.fromEntries(
      DOCUMENT_NAMES.map((name) => [name, new Observable(saved[name])]),
    ) as Documents;
  }

  get<Name extends DocumentName>(name: Name): Documents[Name] {
    return this.#documents[name];
  }

  change<Name extends DocumentName>(name: Name, change: SavedChanges[Name]): void {
    const document = this.#documents[name];
    document.set(DOCUMENTS[name].apply(document.value, change));
    this.#host.call('save', { document: name, change }).catch((error) => this.#onFailure(`${name}.json`, error));
  }
}
