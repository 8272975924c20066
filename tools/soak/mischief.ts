// The random things that a soak does to the game.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { EFFECT_NAMES, TEXTURE_NAMES } from '../../shared/asset-names.ts';
import { FOLDER_NAMES } from '../../shared/library.ts';
import { nextBelow, nextFraction, type Random } from '../../shared/random.ts';
import { ROOT } from '../support/bundle.ts';
import { solidPng, toneMp3 } from '../support/sample-media.ts';

export interface Subject {
  page: Page;
  pid: number;
  /** The folder that holds the three folders. */
  assets: string;
  resize(width: number, height: number): Promise<unknown>;
}

const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const KEYS = [
  ...ARROWS,
  ...ARROWS,
  ...'Enter Enter Enter Escape Space Tab Backspace Delete PageDown End p h n r t f z y 1 5 F1 F5 F6 F7 F8'.split(' '),
  ...['Space+ArrowRight', 'Space+ArrowLeft', 'Control+z', 'Control+y', 'Control+s', 'Control+c', 'Control+v'],
];

export class Mischief {
  readonly #subject: Subject;
  readonly #random: Random;
  readonly #track = toneMp3(3);

  constructor(subject: Subject, random: Random) {
    this.#subject = subject;
    this.#random = random;
  }

  /** Does one thing, and says what. */
  async next(): Promise<string> {
    const { page } = this.#subject;
    const roll = nextFraction(this.#random);
    if (roll < 0.5) return this.#press(this.#pick(KEYS), 0);
    if (roll < 0.6) return this.#press(this.#pick([...ARROWS, 'Backspace']), nextBelow(this.#random, 600));
    if (roll < 0.75) return this.#click();
    if (roll < 0.89) return this.#clickAButton();
    if (roll < 0.975) return this.#meddleWithAFile();
    if (roll < 0.98) return this.#press('F11', 0);
    await this.#subject.resize(800 + nextBelow(this.#random, 900), 540 + nextBelow(this.#random, 480));
    return `resize, now ${await page.evaluate(() => `${innerWidth}x${innerHeight}`)}`;
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[nextBelow(this.#random, items.length)];
  }

  async #press(key: string, delay: number): Promise<string> {
    await this.#subject.page.keyboard.press(key, { delay });
    return `press ${key}`;
  }

  async #click(): Promise<string> {
    const { page } = this.#subject;
    const size = await page.evaluate(() => [innerWidth, innerHeight]);
    const [x, y] = size.map((extent) => Math.floor(nextFraction(this.#random) * extent));
    await page.mouse.click(x, y, {
      clickCount: this.#pick([1, 2]),
      button: this.#pick(['left', 'left', 'left', 'right']),
    });
    return `click ${x},${y}`;
  }

  async #clickAButton(): Promise<string> {
    const { page } = this.#subject;
    const target = await page.evaluate((share) => {
      const buttons = [...document.querySelectorAll<HTMLElement>('.screen:not([inert]) button')].filter(
        (button) => button.offsetParent,
      );
      const button = buttons[Math.floor(share * buttons.length)];
      const box = button?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2, label: button.textContent };
    }, nextFraction(this.#random));
    if (target) await page.mouse.click(target.x, target.y);
    return `click on ${target?.label}`;
  }

  #meddleWithAFile(): string {
    const random = this.#random;
    const [name, good] = this.#someFile();
    const path = join(this.#subject.assets, name);
    const deed = this.#pick([
      'write',
      'write',
      'write',
      'rename into place',
      'cut short',
      'garble',
      'delete',
      'delete',
      'delete a folder',
    ]);
    mkdirSync(dirname(path), { recursive: true });
    if (deed === 'write') writeFileSync(path, good);
    else if (deed === 'cut short') writeFileSync(path, good.subarray(0, nextBelow(random, good.length)));
    else if (deed === 'garble')
      writeFileSync(
        path,
        good.map((byte) => (nextBelow(random, 200) ? byte : nextBelow(random, 256))),
      );
    else if (deed === 'delete') rmSync(path, { force: true });
    else if (deed === 'delete a folder')
      rmSync(join(this.#subject.assets, this.#pick(FOLDER_NAMES)), { recursive: true, force: true, maxRetries: 5 });
    else {
      writeFileSync(`${path}.tmp`, good);
      renameSync(`${path}.tmp`, path);
    }
    return `${deed} (${name})`;
  }

  #someFile(): [name: string, contents: Buffer] {
    const random = this.#random;
    const own = (name: string): Buffer => readFileSync(join(ROOT, name));
    switch (nextBelow(random, 4)) {
      case 0: {
        const colour = [0, 1, 2].map(() => nextBelow(random, 256));
        return [
          `textures/${this.#pick(TEXTURE_NAMES)}${this.#pick(['', '', '0', '1'])}.png`,
          solidPng(colour, this.#pick([8, 40, 200]), this.#pick([8, 40, 200])),
        ];
      }
      case 1:
        return [`sounds/${this.#pick(EFFECT_NAMES)}.wav`, own(`sounds/${this.#pick(EFFECT_NAMES)}.wav`)];
      case 2:
        return [`sounds/${this.#pick(['', 'album/'])}track #${nextBelow(random, 3)}.mp3`, this.#track];
      default:
        return [
          `levels/pack ${nextBelow(random, 3)}.xml`,
          own(`levels/${this.#pick(['01-first-steps', '03-short-fuse'])}.xml`),
        ];
    }
  }
}
