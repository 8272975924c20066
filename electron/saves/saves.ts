import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Problem } from '../../shared/library.ts';
import { Queue } from '../../shared/queue.ts';
import type { SavedDocument } from '../../shared/saves/document.ts';
import {
  DOCUMENT_NAMES,
  DOCUMENTS,
  type DocumentName,
  fileNameOf,
  idInFileName,
  isPersonal,
  type SavedData,
} from '../../shared/saves/documents.ts';
import { currentPlayer, idsInUse, newPlayer, type Player, type Players } from '../../shared/saves/players.ts';
import { SavedFile } from './saved-file.ts';

export interface Saves {
  /** Switches to the current player's files. Until it is called, changes go to the previous player's. */
  followPlayer(): Promise<void>;
  data(): SavedData;
  problems(): Problem[];
  /** `change` must have passed the document's `changeSchema`. Answers whether it is on disk. */
  save(name: DocumentName, change: unknown): Promise<boolean>;
  /** Writes all pending changes, and returns the problems that prevent any from being saved. */
  unsaved(): Promise<Problem[]>;
  close(): Promise<void>;
}

interface Listeners {
  onProblems?(problems: Problem[]): void;
  /** Called when new data was found on disk. */
  onFound?(name: DocumentName): void;
  /** Called with the current player's settings, at the start and whenever they may have changed. */
  onSettings?(settings: SavedData['settings']): void;
}

interface Opened {
  name: DocumentName;
  file: SavedFile<unknown, unknown>;
  read: Promise<unknown>;
}

const FIRST_PLAYER = newPlayer('', '');

/** Opens the documents in `folder`, whose lock the caller holds. */
export async function openSaves(folder: string, listeners: Listeners = {}): Promise<Saves> {
  const saves = new PlayersSaves(folder, listeners);
  await saves.followPlayer();
  return saves;
}

class PlayersSaves implements Saves {
  /** By file name. Those of an earlier player stay open, since they may have changes that wait for the disk. */
  private readonly opened = new Map<string, Opened>();
  private readonly turns = new Queue();
  /** Undefined while there are several players and players.json cannot be read to say who is playing. */
  private player: Player | undefined;
  /** Changes wait here while the player is unknown, so that none goes into the wrong player's file. */
  private readonly held: { name: DocumentName; change: unknown }[] = [];

  constructor(
    private readonly folder: string,
    private readonly listeners: Listeners,
  ) {}

  followPlayer(): Promise<void> {
    return this.turns.run(() => this.turnToCurrentPlayer());
  }

  data(): SavedData {
    return Object.fromEntries(DOCUMENT_NAMES.map((name) => [name, this.dataOf(name)])) as SavedData;
  }

  problems(): Problem[] {
    // Problems with announced.json are not reported: at worst, a notice is shown twice.
    return [...this.opened.values()].flatMap(({ name, file }) => (name === 'announced' ? [] : file.problems));
  }

  async save(name: DocumentName, change: unknown): Promise<boolean> {
    const isHeld = !this.player && isPersonal(name);
    if (isHeld) this.held.push({ name, change });
    const isStored = !isHeld && (await this.open(name).file.save(change));
    this.changed(name);
    return isStored;
  }

  async unsaved(): Promise<Problem[]> {
    await this.lookForPlayerAgain();
    const isWorthAsking = ({ name }: { name: DocumentName }): boolean => name !== 'bookmark' && name !== 'announced';
    const obstacles = await Promise.all(
      [...this.opened.values()].filter(isWorthAsking).map(({ file }) => file.flush()),
    );
    const unknownPlayer = this.held.some(isWorthAsking) ? this.open('players').file.problems : [];
    return [...new Set([...unknownPlayer, ...obstacles.flatMap((problem) => problem ?? [])])];
  }

  async close(): Promise<void> {
    await this.lookForPlayerAgain();
    await Promise.all([...this.opened.values()].map(({ file }) => file.close()));
  }

  private async lookForPlayerAgain(): Promise<void> {
    if (!this.player) await this.open('players').file.sync();
    await this.turns.drained();
  }

  private async turnToCurrentPlayer(): Promise<void> {
    const { file, read } = this.open('players');
    const [fileNames] = await Promise.all([readdir(this.folder).catch(() => []), read]);
    const listed = idsInUse(file.data as Players);
    const unlisted = [...new Set(fileNames.sort().map(idInFileName))].filter((id) => id && !listed.includes(id));
    // If the list of players was lost, each set of saved files becomes a player again.
    if (file.isFullyRead) await Promise.all(unlisted.map((id = '') => file.save({ player: newPlayer(id, '') })));

    const players = file.data as Players;
    const { language } = this.dataOf('settings') as SavedData['settings'];
    if (!file.isUnreadable || unlisted.length === 0 || players.current) this.player = currentPlayer(players);
    const names = DOCUMENT_NAMES.filter((name) => this.player || !isPersonal(name));
    const taken = this.player ? this.held.splice(0).map(({ name, change }) => this.save(name, change)) : [];
    await Promise.all([...names.map((name) => this.open(name).read), ...taken]);
    // A new player gets the current language, so that whoever added them can still read the screen.
    if (this.player && this.open('settings').file.isAbsent && language !== 'system')
      await this.save('settings', { language });
    this.changed('settings');
  }

  private dataOf(name: DocumentName): unknown {
    if (this.player || !isPersonal(name)) return this.open(name).file.data;
    const { schema, apply }: SavedDocument<unknown, unknown> = DOCUMENTS[name];
    const changes = this.held.filter((each) => each.name === name);
    return changes.reduce((data, { change }) => apply(data, change), v.parse(schema, {}));
  }

  private open(name: DocumentName): Opened {
    const fileName = fileNameOf(name, this.player ?? FIRST_PLAYER);
    let entry = this.opened.get(fileName);
    if (!entry) {
      const document: SavedDocument<unknown, unknown> = DOCUMENTS[name];
      const onProblems = (): void => {
        if (name === 'players' && !this.player) void this.followPlayer();
        this.listeners.onProblems?.(this.problems());
      };
      const file = new SavedFile(join(this.folder, fileName), document, onProblems, () => {
        this.listeners.onFound?.(name);
        this.changed(name);
      });
      entry = { name, file, read: file.sync() };
      this.opened.set(fileName, entry);
    }
    return entry;
  }

  private changed(name: DocumentName): void {
    if (name === 'settings') this.listeners.onSettings?.(this.dataOf(name) as SavedData['settings']);
  }
}
