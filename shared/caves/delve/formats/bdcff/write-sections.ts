// Writes a set as BDCFF text.
import type { Assignment, WrittenCave, WrittenObject, WrittenSet } from './sections.ts';

/** These properties are long, and a single cave does not need them. */
const LEFT_BEHIND = /^(titlescreen|remark)/;

/** Reading the text gives the same sections. Comments and high scores are not among them. */
export function writeSections({ properties, mapCodes, caves }: WrittenSet): string {
  const lines = section('BDCFF', [
    ...properties.filter(({ key }) => key === 'version').map(lineOf),
    ...optionalSection('mapcodes', mapCodes.map(textOf)),
    ...section('game', [...properties.filter(({ key }) => key !== 'version').map(lineOf), ...caves.flatMap(caveLines)]),
  ]);
  return `${lines.join('\n')}\n`;
}

/** One cave of a set as a set of its own, which plays just the same. Its replays are left out. */
export function withOneCave(set: WrittenSet, cave: WrittenCave): WrittenSet {
  const isKept = ({ key }: Assignment): boolean => !LEFT_BEHIND.test(key);
  return {
    properties: set.properties.filter(isKept).filter(({ key }) => key !== 'story' && key !== 'description'),
    mapCodes: set.mapCodes,
    caves: [{ ...cave, properties: cave.properties.filter(isKept), replays: [] }],
  };
}

function caveLines({ properties, rows, objects, replays }: WrittenCave): string[] {
  return section('cave', [
    ...properties.map(lineOf),
    ...optionalSection('map', rows.map(textOf)),
    ...optionalSection('objects', objects.flatMap(objectLines)),
    ...replays.flatMap((replay) => section('replay', replay.properties.map(lineOf))),
  ]);
}

function objectLines(object: WrittenObject): string[] {
  return object.difficulties ? [`[Level=${object.difficulties}]`, lineOf(object), '[/Level]'] : [lineOf(object)];
}

function section(tag: string, lines: string[]): string[] {
  return [`[${tag}]`, ...lines, `[/${tag}]`];
}

function optionalSection(tag: string, lines: string[]): string[] {
  return lines.length > 0 ? section(tag, lines) : [];
}

function lineOf({ name, text }: Assignment): string {
  return `${name}=${text}`;
}

function textOf({ text }: { text: string }): string {
  return text;
}
