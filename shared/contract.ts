// Everything that passes between the renderer and its host. Both transports derive their ends from these types.

import * as v from 'valibot';
import { EFFECT_NAMES, TEXTURE_NAMES } from './asset-names.ts';
import {
  FOLDER_NAMES,
  type KeptFile,
  type Library,
  type PackContents,
  type Problem,
  type TrackTags,
} from './library.ts';
import { LIMITS } from './limits.ts';
import { DOCUMENT_NAMES, DOCUMENTS, type DocumentName, type SavedData } from './saves/documents.ts';
import type { Message } from './words/message.ts';

const id = v.pipe(v.string(), v.maxLength(200));
const fileName = v.pipe(v.string(), v.minLength(1), v.maxLength(255));
const bytes = v.instance(Uint8Array);
/** One of the three folders, any subfolders, and a file's name. */
const homePath = v.pipe(
  v.tupleWithRest([v.picklist(FOLDER_NAMES)], fileName),
  v.minLength(2),
  v.maxLength(LIMITS.folderDepth + 2),
);
const ifTaken = v.picklist(['replace', 'rename']);
/** The page's id and a count of its changes, so that a change that is sent twice is applied once. */
const stamp = v.optional(v.object({ page: id, number: v.number() }));
const asset = v.variant('folder', [
  v.object({ folder: v.literal('textures'), name: v.picklist(TEXTURE_NAMES) }),
  v.object({ folder: v.literal('sounds'), name: v.picklist(EFFECT_NAMES) }),
]);

const saveSchema = v.variant(
  'document',
  DOCUMENT_NAMES.map((name) =>
    v.object({ document: v.literal(name), change: DOCUMENTS[name].changeSchema as v.GenericSchema, stamp }),
  ),
);

/** The host checks every call's argument against its schema here. */
export const CALL_SCHEMAS = {
  start: v.null(),
  readAssets: v.pipe(v.array(id), v.maxLength(10_000)),
  readTags: id,
  readCover: id,
  save: saveSchema,
  saveAll: v.array(saveSchema),
  readSaved: v.picklist(DOCUMENT_NAMES),
  findTaken: v.array(v.object({ path: homePath, hash: id })),
  addFile: v.object({ path: homePath, bytes, ifTaken }),
  replaceAsset: v.object({ asset, file: v.optional(v.object({ name: fileName, bytes })) }),
  editAsset: id,
  refreshLibrary: v.null(),
  removeArchive: id,
  listKept: v.null(),
  restoreKept: v.object({ id, ifTaken }),
  keepAsTheme: v.object({ name: fileName, only: v.optional(v.array(fileName)) }),
  startTheme: v.object({ name: fileName, files: v.pipe(v.array(id), v.maxLength(10_000)) }),
  compareTheme: v.object({ name: fileName, files: v.array(v.object({ name: fileName, hash: id })) }),
  removeTheme: fileName,
  saveExport: v.object({ fileName: v.pipe(fileName, v.regex(/\.(zip|hbreplay|xml|hl|bd)$/)), bytes }),
  markLoading: v.boolean(),
  forgetCrashes: v.null(),
  openPack: id,
  removePack: id,
  readPack: id,
  writePack: v.object({ fileName, text: v.string(), revision: v.nullable(id) }),
  openFolder: v.picklist([...FOLDER_NAMES, 'exports', 'replaced']),
  toggleFullScreen: v.null(),
  quit: v.nullable(v.literal('anyway')),
};

export interface CallResults {
  /** Called at every page load, so also after a crash. */
  start: Start;
  /** Textures and effects by id, or why one cannot be read; null for one that has gone or changed since. */
  readAssets: (Uint8Array | Message | null)[];
  /** By the track's URL. */
  readTags: TrackTags | null;
  /** By the track's URL: the picture in its tags, unless that is too large. */
  readCover: { bytes: Uint8Array } | null;
  /** Answers once the change is safely on disk, or false once that has failed and a problem says why. */
  save: boolean;
  /** For a closing page, which has no time to send its changes one by one. */
  saveAll: boolean[];
  /** A document with every change that was sent before this call, and none sent after it. */
  readSaved: SavedData[DocumentName];
  /** For each path, whether home has a different file of the player's there. `hash` is the new one's SHA-256. */
  findTaken: boolean[];
  /** A dropped file, copied into home. Whatever it replaces is kept. */
  addFile: { status: 'added' | 'same'; file: string } | { status: 'refused'; problem: Problem };
  /**
   * Makes `file` the player's one loose file for a picture or an effect. With no file, the player has none. `kept` has
   * the ids with which `restoreKept` brings back the earlier files.
   */
  replaceAsset: { kept: string[] } | { problem: Problem };
  /** Opens a picture or an effect in the system's program for it. One of the game's own is first copied into home. */
  editAsset: Problem | null;
  /** Answers once the `library` event for all that was added has been sent. */
  refreshLibrary: null;
  removeArchive: Problem | null;
  listKept: KeptFile[];
  /** Null if it is no longer there. */
  restoreKept: CallResults['addFile'] | null;
  /** Moves the loose textures and effects, or `only` these, into a new theme. A taken name gets a number. */
  keepAsTheme: { theme: string } | { problem: Problem };
  /** Copies textures and effects, by id, into a new theme. */
  startTheme: CallResults['keepAsTheme'];
  /** Compares a dropped theme with the player's of that name. One `elsewhere` (behind a link) cannot be replaced. */
  compareTheme: 'free' | 'same' | 'taken' | 'elsewhere';
  /** Moves a theme's whole folder to the kept files. Null, or why it could not. */
  removeTheme: Problem | null;
  /** Writes into home's `exports`, never over another file. */
  saveExport: { file: string } | { problem: Problem };
  /** Called before and after decoding the player's pictures, so that the next launch can tell if it never finished. */
  markLoading: null;
  forgetCrashes: null;
  /** The levels of a pack in the index. Null if it has none any more. */
  openPack: PackContents | { problem: Problem } | null;
  /** Moves a pack's file to the kept files. Null, or why it could not. */
  removePack: Problem | null;
  /** A pack's file by pack id, for the editor. `revision` is null unless `writePack` would write to this very file. */
  readPack: { fileName: string; bytes: Uint8Array; revision: string | null } | null;
  /**
   * Writes into home's levels folder, only if the file is still at `revision` (null: it must not exist).
   * A conflict gives the revision now on disk, with which the player may choose to try again.
   */
  writePack:
    | { status: 'saved'; revision: string; file: string }
    | { status: 'conflict'; revision: string | null }
    | { status: 'failed'; problem: Problem };
  /** Null, or why the folder could not be opened. */
  openFolder: Problem | null;
  /** The browser host leaves this to the page. */
  toggleFullScreen: null;
  /** Null if the game quits. If something cannot be saved, it stays open and says what, unless told `anyway`. */
  quit: Problem[] | null;
}

export interface Start {
  host: 'electron' | 'browser';
  version: string;
  /** False if the host knows that there is no GPU, which spares the page a slow look for one. */
  mayHaveGpu: boolean;
  /** The folder that holds the player's three folders. */
  home: string;
  /** The contents of `sounds` may come later, in a `library` event, so that they never delay play. */
  library: Library;
  /** After repeated crashes, the page leaves out the player's textures and sounds. */
  keepsCrashing: boolean;
  /** From --theme. */
  theme?: string;
  saved: SavedData;
  saveProblems: Problem[];
  /** From FILE or --level, on the first page load only. */
  launch?: Launch;
}

/** Go straight into a cave: in this pack or else the first, at this level number or else the first. */
export interface Launch {
  packId?: string;
  level?: number;
  /** Replaces both when FILE is a replay. It has the file's text, or the reason why it cannot be read. */
  replay?: { file: string; text: string | Message };
}

export interface HostEvents {
  /** The parts that changed. */
  library: Partial<Library>;
  /** All current problems with saved data. */
  saveProblems: Problem[];
  /** This document holds something that the page has not seen. */
  saveChanged: DocumentName;
  /** From a second launch, after the `library` event that brings its FILE. */
  launch: Launch;
}

export type CallName = keyof typeof CALL_SCHEMAS;
export type CallArgument<Name extends CallName> = v.InferOutput<(typeof CALL_SCHEMAS)[Name]>;

/** What the renderer holds. */
export interface Host {
  call<Name extends CallName>(name: Name, argument: CallArgument<Name>): Promise<CallResults[Name]>;
  on<Name extends keyof HostEvents>(name: Name, listener: (payload: HostEvents[Name]) => void): void;
}

/**
 * What Electron's preload exposes as `window.heartbreaker`. Events and large results come as JSON, which crosses into
 * the page many times faster than thousands of small objects.
 */
export interface Bridge extends Pick<Host, 'call'> {
  callForText(name: CallName, argument: unknown): Promise<string>;
  on(name: keyof HostEvents, listener: (json: string) => void): void;
}
