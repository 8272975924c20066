// The files that a soak puts in the three folders, or drops on the window.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EFFECT_NAMES, TEXTURE_NAMES } from '../../shared/asset-names.ts';
import { nextBelow, type Random } from '../../shared/random.ts';
import { pathOfEffect } from '../sounds/files.ts';
import { BUILT_IN } from '../support/built-in.ts';
import { zip } from '../support/drops.ts';
import { solidPng, toneMp3 } from '../support/sample-media.ts';

/** The name is a path from the folder that holds the three. */
export type SampleFile = [name: string, contents: Buffer];

/** Random keys win these, and so reach the result card and an ending. */
const EASY_LEVEL = '{\n%!%\n!*!\n%!%\n}\n';
const REPLAY = JSON.stringify({ format: 1, type: 'hl', level: '{\n*.$.!\n%%%%%\n}\n', replay: { moves: 'RRRR' } });

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[nextBelow(random, items.length)];
}

function own(name: string): Buffer {
  return readFileSync(join(BUILT_IN, name));
}

export class SampleFiles {
  readonly #random: Random;
  readonly #track = toneMp3(3);

  constructor(random: Random) {
    this.#random = random;
  }

  /** It picks from only a few names, so that files often replace each other. */
  async next(): Promise<SampleFile> {
    const random = this.#random;
    const number = nextBelow(random, 3);
    const kinds: (() => SampleFile | Promise<SampleFile>)[] = [
      () => this.#picture('textures'),
      () => this.#picture(`textures/Theme ${number}`),
      async () => [`textures/Bundle ${number}.zip`, await zip(Object.fromEntries([this.#picture(`Theme ${number}`)]))],
      () => [`sounds/${pick(random, EFFECT_NAMES)}.wav`, own(pathOfEffect(pick(random, EFFECT_NAMES)))],
      () => [`sounds/${pick(random, ['', 'album/'])}track #${number}.mp3`, this.#track],
      () => [`levels/pack ${number}.xml`, own(`levels/${pick(random, ['01-first-steps', '03-short-fuse'])}.xml`)],
      () => [`levels/set ${number}.bd`, own('levels/07-geode.bd')],
      () => ['levels/00 easy.hl', Buffer.from(EASY_LEVEL.repeat(number + 1))],
      () => ['levels/friend.hbreplay', Buffer.from(REPLAY)],
    ];
    return pick(random, kinds)();
  }

  #picture(folder: string): SampleFile {
    const random = this.#random;
    const colour = [0, 1, 2].map(() => nextBelow(random, 256));
    return [
      `${folder}/${pick(random, TEXTURE_NAMES)}${pick(random, ['', '', '0', '1'])}.png`,
      solidPng(colour, pick(random, [8, 40, 200]), pick(random, [8, 40, 200])),
    ];
  }
}
