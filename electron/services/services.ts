import { join } from 'node:path';
import * as v from 'valibot';
import { CALL_SCHEMAS, type CallArgument, type CallName, type Launch, type Start } from '../../shared/contract.ts';
import { isPictureName, isReplayName, isSoundName } from '../../shared/file-kinds.ts';
import type { Emit } from '../../shared/host-events.ts';
import { type Problem, STREAM_PATH } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Queue } from '../../shared/queue.ts';
import { leftOffAt, pathOfBookmark } from '../../shared/saves/bookmark.ts';
import type { DocumentName } from '../../shared/saves/documents.ts';
import { message } from '../../shared/words/message.ts';
import { APP_ROOT, VERSION } from '../app-info.ts';
import { causeOf } from '../disk/errors.ts';
import { readWithin } from '../disk/read.ts';
import type { PlayOptions, PlayRequest } from '../launch/play-options.ts';
import { streamTrack } from '../library/playback.ts';
import { openSaves } from '../saves/saves.ts';
import { CrashCount } from './crash-count.ts';
import { type FileCall, type Handlers, openFiles } from './files.ts';
import { type Reply, readPageFile, SECURITY_HEADERS } from './pages.ts';

/** Watching starts by listing every track, so it waits until the page has had time to draw its first frame. */
const WATCH_AFTER_MS = 600;

/** What differs between Electron and the browser host. */
export interface Transport {
  host: Start['host'];
  emit: Emit;
  /** Opens a folder or a file in the system's program for it. Rejects with the reason if it cannot. */
  openPath(path: string): Promise<void>;
  mayHaveGpu?(): boolean;
  /** Takes the language setting, whenever it may have changed. */
  setLanguage?(setting: string): void;
  toggleFullScreen(): void;
  quit(): void;
}

export interface Services {
  /** Checks both the name and the argument. */
  call(name: unknown, argument: unknown): Promise<unknown>;
  /** The page's own files, and tracks. */
  serve(urlPath: string, range: string | null): Promise<Reply>;
  /** From a second launch. */
  play(request: PlayRequest): Promise<void>;
  /** After this, a launch request is held until a page calls `start` again. */
  pageClosed(): void;
  pageCrashed(): Promise<void>;
  /** The problems with any data that quitting now would lose. */
  unsaved(): Promise<Problem[]>;
  close(): Promise<void>;
}

/** Returns at once, so that the library and the saves load while the window opens. */
export function startServices(options: PlayOptions, packaged: boolean, transport: Transport): Services {
  const { userData, assets } = options;
  const { platform, env, execPath } = process;
  const files = openFiles({ platform, env, execPath, packaged, appRoot: APP_ROOT, userData, assets }, (changed) => {
    if (pageListens) transport.emit('library', changed);
  });
  const saves = openSaves(userData, {
    onProblems(problems): void {
      if (pageListens) transport.emit('saveProblems', problems);
    },
    onFound: announce,
    onSettings: ({ language }) => transport.setLanguage?.(language),
  });
  const crashes = CrashCount.read(join(userData, 'crash-count'));
  /** By page, the last change that it sent. */
  const lastSaves = new Map<string, { number: number; stored: Promise<boolean> }>();
  const launches = new Queue();
  let pageListens = false;
  let keptLaunch: Launch | undefined;
  let watching: 'not yet' | 'started' | 'closed' = 'not yet';
  const firstRequest = play(options.request).then(async () => {
    if (keptLaunch) return;
    const { bookmark, progress } = (await saves).data();
    const leftOff = leftOffAt(bookmark, progress);
    if (leftOff) await (await files).library.loadPack(pathOfBookmark(leftOff));
  });

  /** Queued, so that the latest launch is the one played, even if an earlier one's file is slow to read. */
  function play(request: PlayRequest): Promise<void> {
    return launches.run(async () => {
      const launch = await launchFor(request);
      if (launch && pageListens) transport.emit('launch', launch);
      else if (launch) keptLaunch = launch;
    });
  }

  async function launchFor({ file, level }: PlayRequest): Promise<Launch | undefined> {
    if (file && isReplayName(file)) {
      const { decodeText } = await import('../../shared/decode-text.ts');
      const text = await readWithin(file, LIMITS.replayFileBytes).then((bytes) => decodeText(bytes).text, causeOf);
      return { replay: { file, text } };
    }
    const packId = file && (await (await files).library.openFile(file));
    if (level && !file) await (await files).library.loadLevel(level);
    // An unusable FILE already gets a notice, and its level number must not be applied to another pack.
    return (file ? packId : level) ? { packId, level } : undefined;
  }

  function announce(document: DocumentName): void {
    if (pageListens) transport.emit('saveChanged', document);
  }

  async function save({ document, change, stamp }: CallArgument<'save'>): Promise<boolean> {
    const opened = await saves;
    const last = stamp && lastSaves.get(stamp.page);
    if (last && stamp.number <= last.number) return last.stored;
    const stored = opened.save(document, change);
    if (stamp) lastSaves.set(stamp.page, { number: stamp.number, stored });
    return stored;
  }

  async function startWatching(): Promise<void> {
    if (watching !== 'not yet') return;
    watching = 'started';
    (await files).library.startWatching();
  }

  const handlers: Handlers<Exclude<CallName, FileCall>> = {
    start: async () => {
      const [{ library }, saved, crashCount] = await Promise.all([files, saves, crashes, firstRequest]);
      crashCount.pageStarted();
      await saved.followPlayer();
      const launch = keptLaunch;
      keptLaunch = undefined;
      pageListens = true;
      setTimeout(startWatching, WATCH_AFTER_MS).unref();
      return {
        host: transport.host,
        version: VERSION,
        mayHaveGpu: transport.mayHaveGpu?.() ?? true,
        home: library.places.home.root,
        library: library.current,
        keepsCrashing: crashCount.isRepeated,
        theme: options.theme,
        saved: saved.data(),
        saveProblems: saved.problems(),
        launch,
      };
    },
    markLoading: async (loading) => (await crashes).setLoading(loading).then(() => null),
    forgetCrashes: async () => (await crashes).reset().then(() => null),
    save,
    saveAll: async (changes) => {
      const stored = await Promise.all(changes.map(save));
      // The next page may have started already.
      for (const name of new Set(changes.map(({ document }) => document))) announce(name);
      return stored;
    },
    readSaved: async (document) => (await saves).data()[document],
    openFolder: async (name) => {
      const { folderPath, library } = await files;
      let folder = library.places.home.root;
      try {
        folder = await folderPath(name);
        await transport.openPath(folder);
        return null;
      } catch (error) {
        const cause = message('cannotOpenFolder', { error: (error as Error).message });
        return { file: name, cause, instead: message('findItIn', { folder }) };
      }
    },
    editAsset: async (id) => {
      const { library, editablePath } = await files;
      const [file] = library.assetFiles([id]);
      // The system would run some other kinds of file.
      if (!file || !(isPictureName(file.name) || isSoundName(file.name))) return null;
      try {
        await transport.openPath(await editablePath(file));
        return null;
      } catch (error) {
        const cause = message('cannotOpenFile', { error: (error as Error).message });
        return { file: file.name, cause, instead: message('findItIn', { folder: library.places.home.root }) };
      }
    },
    toggleFullScreen: async () => {
      transport.toggleFullScreen();
      return null;
    },
    quit: async (how) => {
      const unsaved = how === 'anyway' ? [] : await (await saves).unsaved();
      if (unsaved.length > 0) return unsaved;
      // After this call has been answered.
      setImmediate(transport.quit);
      return null;
    },
  };

  return {
    play,
    call: async (name, argument) => {
      if (typeof name !== 'string' || !Object.hasOwn(CALL_SCHEMAS, name)) throw new Error('There is no such call.');
      const checked = v.safeParse(CALL_SCHEMAS[name as CallName], argument);
      if (!checked.success) throw new Error(`Bad argument for ${name}: ${checked.issues[0].message}`);
      const owner = (name in handlers ? handlers : (await files).calls) as Handlers<CallName>;
      return owner[name as CallName](checked.output as never);
    },
    serve: async (urlPath, range) => {
      const reply = urlPath.startsWith(`/${STREAM_PATH}`)
        ? await streamTrack((await files).library.streamed(urlPath.slice(1)), range)
        : readPageFile(urlPath);
      return { ...reply, headers: { ...reply.headers, ...SECURITY_HEADERS } };
    },
    pageClosed: () => {
      pageListens = false;
    },
    pageCrashed: async () => {
      pageListens = false;
      await (await crashes).pageCrashed();
    },
    unsaved: async () => (await saves).unsaved(),
    close: async () => {
      watching = 'closed';
      await (await saves).close();
      await (await files).close();
      await (await crashes).close();
    },
  };
}
