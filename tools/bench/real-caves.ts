import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packOfSet } from '../../shared/caves/any-pack.ts';
import { readSet } from '../../shared/caves/delve/formats/bdcff/read-set.ts';
import type { DelveLevel } from '../../shared/caves/level.ts';
import { outsideData } from '../support/outside-data.ts';

export interface RealCave {
  path: string;
  number: number;
  label: string;
  level: DelveLevel;
}

/** The fan-made caves of the outside data: the .bd sets and then the .gds sets, each in the order of their paths. */
export function realCaves(names = ['boulder/caves', 'boulder/gds/caves']): RealCave[] {
  const folders = names.map(outsideData);
  if (!folders.every((folder) => existsSync(folder))) {
    console.log(`Skipped, since ${folders.join(' or ')} is not there.`);
    return [];
  }
  return folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(bd|gds)$/.test(name))
      .sort()
      .flatMap((name) => {
        const path = join(folder, name);
        const { levels } = packOfSet(readSet(name, readFileSync(path)));
        return levels.map((level) => ({ path, number: level.number, label: `${name} ${level.number}`, level }));
      }),
  );
}
