import { decodeText } from '../../../../decode-text.ts';
import { type Assignment, readSections, splitLines, type WrittenObject } from './sections.ts';

/** These properties are long, and a single cave does not need them. */
const LEFT_BEHIND = /^(titlescreen|remark)/;
const SET_ONLY = /^(version|story|description)$/;

/** One cave of a set as a file of its own, which plays just the same. Its replays are left out. */
export function cutOutCave(bytes: Uint8Array, number: number): string | undefined {
  const { text } = decodeText(bytes);
  const set = readSections(splitLines(text, text.length));
  const cave = set?.caves[number - 1];
  if (!set || !cave) return undefined;
  const section = (tag: string, lines: string[]): string[] =>
    lines.length > 0 ? [`[${tag}]`, ...lines, `[/${tag}]`] : [];
  const caveLines = [
    ...linesOf(cave.properties),
    ...section(
      'map',
      cave.rows.map((row) => row.text),
    ),
    ...section('objects', cave.objects.flatMap(linesOfObject)),
  ];
  return `${section('BDCFF', [
    ...linesOf(set.properties.filter(({ key }) => key === 'version')),
    ...section(
      'mapcodes',
      set.mapCodes.map((code) => code.text),
    ),
    ...section('game', [
      ...linesOf(set.properties.filter(({ key }) => !SET_ONLY.test(key))),
      '[cave]',
      ...caveLines,
      '[/cave]',
    ]),
  ]).join('\n')}\n`;
}

function linesOf(assignments: Assignment[]): string[] {
  return assignments.filter(({ key }) => !LEFT_BEHIND.test(key)).map(({ name, text }) => `${name}=${text}`);
}

function linesOfObject(object: WrittenObject): string[] {
  return object.difficulties ? [`[Level=${object.difficulties}]`, ...linesOf([object]), '[/Level]'] : linesOf([object]);
}
