// Edits the lines of BDCFF text in place, so that comments, high scores and unknown lines stay as they are.
import { type Assignment, assignmentOf, readSections, tagOf, type WrittenSet } from '../formats/bdcff/sections.ts';

export type Lines = readonly string[];
/** From its first line to just after its last. */
export type Span = [start: number, end: number];

/** `lines` may be a whole file, or lack its first tag. Line numbers are indexes into them. */
export function parse(lines: Lines): WrittenSet {
  // Numbering starts at 1, which the tag would take.
  const set = readSections(['[BDCFF]', ...lines]) as WrittenSet;
  const all = [set, ...set.caves].flatMap(({ properties }): { line: number }[] => properties);
  for (const written of [...all, ...set.caves, ...set.caves.flatMap(({ rows }) => rows)]) written.line -= 2;
  return set;
}

/** Every tag but those of `[Level]`, which lie inside a section. */
export function tagsOf(lines: Lines): { index: number; tag: string }[] {
  const tags: { index: number; tag: string }[] = [];
  for (const [index, line] of lines.entries()) {
    // In a map, a space is a cell.
    const tag = tagOf(tags.at(-1)?.tag === 'map' ? line : line.trim());
    if (tag && !/^(level=|\/level$)/.test(tag)) tags.push({ index, tag });
  }
  return tags;
}

/** The sections of this name, which hold no others. One without its end tag stops at the next tag. */
export function spansOf(lines: Lines, name: string): Span[] {
  const tags = tagsOf(lines);
  return tags.flatMap(({ index, tag }, at): Span[] => {
    const next = tags.at(at + 1);
    return tag === name ? [[index, next ? next.index + Number(next.tag === `/${name}`) : lines.length]] : [];
  });
}

export function without(lines: Lines, spans: readonly Span[]): string[] {
  return lines.filter((_, index) => !spans.some(([start, end]) => index >= start && index < end));
}

export function inserted(lines: Lines, at: number, more: Lines): string[] {
  return [...lines.slice(0, at), ...more, ...lines.slice(at)];
}

export function section(name: string, lines: Lines): string[] {
  return [`[${name}]`, ...lines, `[/${name}]`];
}

/** What tells one property from another. For an effect that includes its name. */
function identityOf({ key, text }: Assignment): string {
  return key === 'effect' ? `effect=${text.split(/\s/, 1)[0].toLowerCase()}` : key;
}

/**
 * Sets one of `properties`, which were parsed from `lines`, or with no `value` removes it. `name` may be `Effect=NAME`.
 * A new line goes at the index `at`.
 */
export function withProperty(
  lines: Lines,
  properties: readonly Assignment[],
  at: number,
  name: string,
  value?: string,
): string[] {
  const text = `${name}${name.includes('=') ? ' ' : '='}${value ?? ''}`;
  const identity = identityOf(assignmentOf({ line: 0, text }));
  const old = properties.filter((property) => identityOf(property) === identity).map(({ line }) => line);
  const place = old.at(-1) ?? at;
  return [...lines, ''].flatMap((line, index) => [
    ...(index === place && value !== undefined ? [text] : []),
    ...(index === lines.length || old.includes(index) ? [] : [line]),
  ]);
}

/** `lines` are one [cave] section. A new property goes after those that it starts with. */
export function withCaveProperty(lines: Lines, name: string, value?: string): string[] {
  const end = tagsOf(lines)[1]?.index ?? lines.length;
  const at = lines.findLastIndex((line, index) => index < end && line.trim()) + 1;
  return withProperty(lines, parse(lines).caves[0].properties, at, name, value);
}

/** The index of the end tag of a [cave] section. */
export function endOfCave(lines: Lines): number {
  return tagsOf(lines).findLast(({ tag }) => tag === '/cave')?.index ?? lines.length;
}
