import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createRandom, nextBelow } from '../../shared/random.ts';
import { outsideData } from '../support/outside-data.ts';
import type { Files } from './rig.ts';

/** The sixty sets of the outside data, as files for `levels`. */
export function communitySets(): Files | undefined {
  const folder = outsideData('boulder/caves');
  if (!existsSync(folder)) return undefined;
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.bd'));
  return Object.fromEntries(names.map((name) => [`levels/${basename(name)}`, readFileSync(join(folder, name))]));
}

/**
 * The hero digs along a gallery in the middle of 40 by 22 cells. Above him stones and hearts seep through slime on to
 * flies, and below him amoeba spreads among more of all three.
 */
export function busyCaves(count: number): string {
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
  const cave = `[cave]\nFrameTime=120\nHatchingDelay=1\nDiamondsRequired=99\nSlimePermeability=0.03\n[map]\n${rows.join('\n')}\n[/map]\n[/cave]\n`;
  return `[BDCFF]\nVersion=0.5\n[game]\nName=Bench\n${cave.repeat(count)}[/game]\n[/BDCFF]\n`;
}
