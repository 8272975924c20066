// A level file of any kind, told by its name.
import { readSet } from '../../boulder/bdcff/read-set.ts';
import type { CaveSet } from '../../boulder/set.ts';
import { isSetName } from '../../file-kinds.ts';
import type { BoulderLevel, Pack } from '../level.ts';
import { listed, parsePack } from './pack.ts';

/** The world that was drawn for their creatures. */
const SET_THEME = 'Geode';

export function parseAnyPack(fileName: string, bytes: Uint8Array): Pack {
  return isSetName(fileName) ? packOfSet(readSet(fileName, bytes)) : parsePack(fileName, bytes);
}

export function packOfSet({ name, theme = SET_THEME, caves, problems, warnings }: CaveSet): Pack<BoulderLevel> {
  const levels = caves
    .filter((entry) => entry.playable)
    .map(({ number, name, author, story, key, cave, replays }) => ({
      number,
      name,
      author,
      rules: 'boulder' as const,
      hint: story,
      key,
      cave,
      replays,
    }));
  return { name, theme, levels, problems: listed(problems), warnings, caves: caves.length };
}
