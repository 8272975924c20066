import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom, nextBelow } from '../../shared/random.ts';
import { outsideData } from '../support/outside-data.ts';
import type { Files } from './rig.ts';

/**
 * Files for `levels`, mixed as GDash's are: nine in ten are .gds, and each maker's folder has fifteen. They are the real
 * sets of the outside data, each with a change that makes it a file of its own.
 */
export function collectionOf(count: number): Files | undefined {
  const folder = outsideData('boulder');
  if (!existsSync(folder)) return undefined;
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('caves'));
  const [gds, bd] = ['.gds', '.bd'].map((extension) => names.filter((name) => name.endsWith(extension)).sort());
  const files = Array.from({ length: count }, (_, index) => {
    const name =
      index % 10 === 9 ? bd[Math.floor(index / 10) % bd.length] : gds[(index - Math.floor(index / 10)) % gds.length];
    const bytes = readFileSync(join(folder, name));
    const path = `levels/caves/Maker_${Math.floor(index / 15)}/${name.replace(/^.*\/(.*)\./, `$1_${index}.`)}`;
    if (name.endsWith('.bd')) return [path, Buffer.concat([bytes, Buffer.from(`\n;${index}\n`)])];
    // Whatever the subtype, these bytes are the first cave's name, its values or unused.
    bytes.writeUInt16LE(index, 13);
    return [path, bytes];
  });
  return Object.fromEntries(files);
}

/**
 * The hero digs along a gallery in the middle of 40 by 22 cells. Above him stones and hearts seep through slime on to
 * flies, and below him amoeba spreads among more of all three. `linesOf` gives a cave more properties.
 */
export function busyCaves(count: number, linesOf = (_index: number): string => ''): string {
  const random = createRandom(1);
  const band = (rows: number, cells: string): string[] =>
    Array.from(
      { length: rows },
      () => `W${Array.from({ length: 38 }, () => cells[nextBelow(random, cells.length)]).join('')}W`,
    );
  const rows = [
    ...[...band(1, 'W'), ...band(3, 'rrd'), ...band(1, 's'), ...band(5, '      QC'), ...band(1, 'W')],
    `WP${'..d'.repeat(12)}XW`,
    ...[...band(1, 'W'), ...band(3, '   QC'), ...band(1, 'W'), ...band(4, '......rrdda'), ...band(1, 'W')],
  ];
  const cave = (index: number): string =>
    `[cave]\n${linesOf(index)}\nFrameTime=120\nHatchingDelay=1\nDiamondsRequired=99\nSlimePermeability=0.03\n[map]\n${rows.join('\n')}\n[/map]\n[/cave]\n`;
  return `[BDCFF]\nVersion=0.5\n[game]\nName=Bench\n${Array.from({ length: count }, (_, index) => cave(index)).join('')}[/game]\n[/BDCFF]\n`;
}
