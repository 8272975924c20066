import { chmodSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, onTestFinished } from 'vitest';
import type { LaunchPaths } from '../../../electron/library/places.ts';
import { type Files, openFiles } from '../../../electron/services/files.ts';
import {
  EFFECT_NAMES,
  isLaterEffect,
  LATER_TEXTURES,
  REQUIRED_TEXTURES,
  type TextureName,
} from '../../../shared/asset-names.ts';
import type { Library } from '../../../shared/library.ts';
import { wordsOf } from '../../../shared/words/wording.ts';
import { writeIndex } from '../../../tools/support/built-in.ts';

const NOBODY = 65534;

/** Pipes, links, permissions and names that differ only in case need this. */
export const ON_LINUX = process.platform === 'linux';

export function fixture(name: string) {
  return readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
}

export function png(shade: number, width = 2, height = width) {
  const picture = new PNG({ width, height });
  picture.data.fill(shade);
  return PNG.sync.write(picture);
}

export function wav(shade: number, bits = 16, format = 1) {
  const samples = Buffer.alloc(480, shade);
  const header = Buffer.from('RIFF....WAVEfmt \x10\0\0\0................data....', 'latin1');
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt16LE(format, 20);
  header.writeUInt16LE(1, 22);
  header.writeUInt32LE(8000, 24);
  header.writeUInt32LE(1000 * bits, 28);
  header.writeUInt16LE(bits / 8, 32);
  header.writeUInt16LE(bits, 34);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

export function pack(name: string, rows = ['*$!']) {
  const levels = rows.map((row, index) => `<level Name="L${index + 1}" Author="A"><row data="${row}"/></level>\n`);
  return `<levelInfo Name="${name}">\n${levels.join('')}</levelInfo>\n`;
}

export function eventually<Value>(read: () => Value) {
  return expect.poll(read, { timeout: 45_000, interval: 20 });
}

/** A packaged game in a temporary folder: `app` is built in, `game` holds the executable, `data` is per user. */
export class Install {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'heartbreaker #1 100% żó ')));
  readonly changes: Partial<Library>[] = [];
  private opened?: Files;

  constructor() {
    for (const name of REQUIRED_TEXTURES.filter((name) => !LATER_TEXTURES.includes(name)))
      this.put(`app/textures/${name}.png`, png(1));
    for (const name of EFFECT_NAMES.filter((name) => !isLaterEffect(name))) this.put(`app/sounds/${name}.wav`, wav(1));
    this.put('app/levels/01-first.xml', pack('First'));
    this.put('app/levels/02-second.xml', pack('Second'));
    this.put('app/levels/README.txt', 'Packs go here.');
    mkdirSync(this.path('game'));
    onTestFinished(async () => {
      await this.opened?.close();
      rmSync(this.root, { recursive: true });
    });
  }

  get library() {
    if (!this.opened) throw new Error('Launch first.');
    return this.opened.library;
  }

  get files() {
    return this.opened as Files;
  }

  get calls() {
    return this.files.calls;
  }

  path(name: string) {
    return join(this.root, name.replace(/^app\//, 'app/dist/built-in/'));
  }

  put(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  read(name: string) {
    return readFileSync(this.path(name));
  }

  remove(name: string) {
    rmSync(this.path(name), { recursive: true });
  }

  async launch(where: Partial<LaunchPaths> = {}) {
    await this.opened?.close();
    if (process.geteuid?.() !== NOBODY) writeIndex(this.path('app/'));
    this.opened = await openFiles(
      {
        platform: process.platform === 'win32' ? 'win32' : 'linux',
        env: {},
        execPath: this.path('game/heartbreaker'),
        packaged: true,
        appRoot: this.path('app'),
        userData: this.path('data'),
        ...where,
      },
      (changed) => this.changes.push(changed),
    );
    return this.library;
  }

  /** Quicker, for a test that needs no copies in home. */
  launchAsItIs() {
    return this.launch({ assets: this.path('game') });
  }

  /** Returns once the first scans are over, so that only a watch can bring a later change. */
  async launchWatching(where: Partial<LaunchPaths> = {}) {
    this.put('data/sounds/marker.mp3', 'music');
    const library = await this.launch(where);
    library.startWatching();
    await eventually(() => library.current.tracks.length).toBeGreaterThan(0);
    this.remove('data/sounds/marker.mp3');
    await eventually(() => library.current.tracks.some(({ file }) => file.endsWith('marker.mp3'))).toBe(false);
    this.changes.length = 0;
    return library;
  }

  /** Permissions do not bind root, so root does `work` as nobody. */
  async withModes(modes: Record<string, number>, work: () => Promise<void>) {
    const root = process.geteuid?.() === 0;
    chmodSync(this.root, 0o777);
    writeIndex(this.path('app/'));
    for (const [name, mode] of Object.entries(modes)) chmodSync(this.path(name), mode);
    if (root) process.seteuid?.(NOBODY);
    try {
      await work();
    } finally {
      if (root) process.seteuid?.(0);
      for (const name of Object.keys(modes)) chmodSync(this.path(name), 0o755);
    }
  }

  packNames() {
    return this.library.current.packs.map(({ name }) => name);
  }

  /** The files of each layer that has this texture, best first. */
  texture(name: TextureName, theme?: string) {
    return this.layersWith(name, theme).map((frames) =>
      frames.map(({ file, own }) => (own ? 'own' : file)).join(' + '),
    );
  }

  async shownTexture(name: TextureName) {
    const [bytes] = await this.library.readAssets([this.layersWith(name)[0][0].id]);
    return ArrayBuffer.isView(bytes) ? Buffer.from(bytes) : bytes;
  }

  private layersWith(name: TextureName, theme?: string) {
    const { current } = this.library;
    const places = [current, current.themes.find((other) => other.name === theme), current.own];
    return places.flatMap((place) => place?.textures ?? []).flatMap((layer) => (layer[name] ? [layer[name]] : []));
  }

  tracks() {
    const { tracks } = this.library.current;
    return tracks.map(({ file }) => file).sort();
  }

  /** Each file's cause. */
  problems() {
    return Object.fromEntries(this.library.current.problems.map(({ file, cause }) => [file, wordsOf(cause)]));
  }
}

export function saying(words: string) {
  return expect.stringContaining(words);
}
