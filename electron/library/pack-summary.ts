// What the index keeps of a level file.
import { canBeWon, isHeartlight, type Pack } from '../../shared/caves/level.ts';
import { isSetName } from '../../shared/file-kinds.ts';
import type { PackSummary } from '../../shared/library.ts';
import { levelKey } from '../../shared/saves/progress.ts';
import { hashOf } from '../disk/read.ts';

const BLURB_LENGTH = 160;
/** Of a level's name or author, for searching. */
const SEARCHED_LENGTH = 100;

export interface IndexedFile extends Pick<Pack, 'problems' | 'warnings' | 'caves'> {
  hash: string;
  summary: PackSummary;
  /** No level plays, but the editor can open it. */
  editable: boolean;
}

export async function indexFile(fileName: string, bytes: Uint8Array, pack: Pack): Promise<IndexedFile> {
  const { levels, problems, warnings, caves } = pack;
  const editable = levels.length === 0 && !isSetName(fileName) && (await opensInEditor(fileName, bytes));
  return { hash: hashOf(bytes), summary: summaryOf(pack), editable, problems, warnings, caves };
}

function summaryOf({ name, author, story, theme, levels, refused }: Pack): PackSummary {
  const maker = (author || commonest(levels.map((level) => level.author))).slice(0, SEARCHED_LENGTH);
  const lines = levels.map((level) =>
    [level.name, level.author === maker ? '' : level.author].map((text) => text.slice(0, SEARCHED_LENGTH)).join('\t'),
  );
  return {
    name,
    author: maker,
    blurb: story?.replace(/\s+/g, ' ').slice(0, BLURB_LENGTH),
    theme,
    isDelve: !levels.every(isHeartlight),
    count: levels.length,
    leftOut: refused?.length,
    lastNumber: levels.at(-1)?.number ?? 0,
    keys: levels.filter(canBeWon).map(levelKey).join(' '),
    names: lines.join('\n'),
  };
}

function commonest(texts: string[]): string {
  const counts = new Map<string, number>();
  for (const text of texts) if (text) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? '';
}

async function opensInEditor(name: string, bytes: Uint8Array): Promise<boolean> {
  const { readDraftPack } = await import('../../shared/caves/heartlight/formats/draft.ts');
  return !('refusal' in readDraftPack(name, bytes));
}
