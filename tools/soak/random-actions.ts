// The random things that a soak does to the game.
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { FOLDER_NAMES } from '../../shared/library.ts';
import { nextBelow, nextFraction, type Random } from '../../shared/random.ts';
import { dragIn } from '../support/drops.ts';
import { pick, SampleFiles } from './sample-files.ts';

export interface Subject {
  page: Page;
  pid: number;
  /** The folder that holds the three folders. */
  assets: string;
  /** Where files wait to be dropped. */
  desktop: string;
  resize(width: number, height: number): Promise<unknown>;
}

const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const KEYS = [
  ...ARROWS,
  ...ARROWS,
  ...'Enter Enter Enter Escape Space Tab Backspace Delete PageDown End p h m n r t f z y 1 5'.split(' '),
  ...'F1 F5 F6 F7 F8 Shift+ArrowDown Space+ArrowRight Space+ArrowLeft'.split(' '),
  ...[...'zyscv'].map((key) => `Control+${key}`),
];

export class RandomActions {
  readonly #subject: Subject;
  readonly #random: Random;
  readonly #files: SampleFiles;
  #drops = 0;

  constructor(subject: Subject, random: Random) {
    this.#subject = subject;
    this.#random = random;
    this.#files = new SampleFiles(random);
  }

  /** Does one thing, and says what. */
  async next(): Promise<string> {
    const random = this.#random;
    const roll = nextFraction(random);
    if (roll < 0.48) return this.#press(pick(random, KEYS), 0);
    if (roll < 0.57) return this.#press(pick(random, [...ARROWS, 'Backspace']), nextBelow(random, 600));
    if (roll < 0.69) return this.#click();
    if (roll < 0.71) return this.#drag();
    if (roll < 0.88) return this.#clickAButton();
    if (roll < 0.96) return this.#meddleWithAFile();
    if (roll < 0.975) return this.#drop();
    if (roll < 0.98) return this.#press('F11', 0);
    const [width, height] = [480 + nextBelow(random, 1220), 540 + nextBelow(random, 480)];
    await this.#subject.resize(width, height);
    return `resize to ${width}x${height}`;
  }

  async #press(key: string, delay: number): Promise<string> {
    await this.#subject.page.keyboard.press(key, { delay });
    return `press ${key}`;
  }

  async #somePoint(): Promise<[x: number, y: number]> {
    const size = await this.#subject.page.evaluate(() => [innerWidth, innerHeight]);
    const [x, y] = size.map((extent) => Math.floor(nextFraction(this.#random) * extent));
    return [x, y];
  }

  async #click(): Promise<string> {
    const point = await this.#somePoint();
    await this.#subject.page.mouse.click(...point, {
      clickCount: pick(this.#random, [1, 2]),
      button: pick(this.#random, ['left', 'left', 'left', 'right']),
    });
    return `click ${point}`;
  }

  async #drag(): Promise<string> {
    const { mouse } = this.#subject.page;
    const [from, to] = [await this.#somePoint(), await this.#somePoint()];
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 4 });
    await mouse.up();
    return `drag ${from} to ${to}`;
  }

  async #clickAButton(): Promise<string> {
    const { page } = this.#subject;
    const target = await page.evaluate((share) => {
      const buttons = [...document.querySelectorAll<HTMLElement>('.screen:not([inert]) button')].filter(
        (button) => button.offsetParent,
      );
      const button = buttons[Math.floor(share * buttons.length)];
      button?.scrollIntoView({ block: 'nearest' });
      const box = button?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2, label: button.textContent };
    }, nextFraction(this.#random));
    if (target) await page.mouse.click(target.x, target.y);
    return `click on ${target?.label}`;
  }

  /** Damaged half of the time. */
  #perhapsDamaged(good: Buffer): [state: string, contents: Uint8Array] {
    const random = this.#random;
    const state = pick(random, ['whole', 'whole', 'cut short', 'garbled']);
    if (state === 'whole') return [state, good];
    if (state === 'cut short') return [state, good.subarray(0, nextBelow(random, good.length))];
    return [state, good.map((byte) => (nextBelow(random, 200) ? byte : nextBelow(random, 256)))];
  }

  async #meddleWithAFile(): Promise<string> {
    const { assets } = this.#subject;
    const [name, good] = await this.#files.next();
    const [state, contents] = this.#perhapsDamaged(good);
    const path = join(assets, name);
    const action = pick(this.#random, [...Array(7).fill('write'), 'rename', 'delete', 'delete', 'delete a folder']);
    mkdirSync(dirname(path), { recursive: true });
    if (action === 'write') writeFileSync(path, contents);
    else if (action === 'delete') rmSync(path, { force: true });
    else if (action === 'delete a folder') {
      // The game may be writing there, and `rmSync` would not list the folder again before a retry.
      await rm(join(assets, pick(this.#random, FOLDER_NAMES)), { recursive: true, force: true, maxRetries: 5 });
    } else {
      writeFileSync(`${path}.tmp`, contents);
      renameSync(`${path}.tmp`, path);
    }
    return `${action} (${name}, ${state})`;
  }

  /** A few files, loose or in their folder. */
  async #drop(): Promise<string> {
    const folder = join(this.#subject.desktop, `drop ${this.#drops++}`);
    const names: string[] = [];
    for (let count = pick(this.#random, [1, 1, 3]); count > 0; count--) {
      const [name, good] = await this.#files.next();
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), this.#perhapsDamaged(good)[1]);
      names.push(name);
    }
    const paths = pick(this.#random, [[folder], names.map((name) => join(folder, name))]);
    await dragIn(this.#subject.page, paths);
    return `drop ${names.join(', ')}`;
  }
}
