// Finds the game's phrases by reading its source.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ESTree, parseSync, Visitor } from 'vite';
import { filesIn } from '../support/built-in.ts';
import { ROOT } from '../support/bundle.ts';

export interface Literal {
  text: string;
  /** Such as `renderer/app.ts:12`. */
  place: string;
}

export interface Literals {
  /** The first arguments of `t` and `phrase`. */
  phrases: Literal[];
  /** Every other string, but for the messages of errors, which are for developers. */
  others: Literal[];
}

export function literalsIn(file: string, source: string): Literals {
  const found: Literals = { phrases: [], others: [] };
  const claimed = new Set<number>();
  const literal = (text: string, start: number): Literal => ({
    text,
    place: `${file}:${source.slice(0, start).split('\n').length}`,
  });
  let insideErrors = 0;
  const isError = (callee: ESTree.Expression): number =>
    Number(callee.type === 'Identifier' && callee.name.endsWith('Error'));
  new Visitor({
    CallExpression({ callee, arguments: [first] }): void {
      if (callee.type !== 'Identifier' || !['t', 'phrase'].includes(callee.name) || first?.type !== 'Literal') return;
      claimed.add(first.start);
      found.phrases.push(literal(String(first.value), first.start));
    },
    NewExpression({ callee }): void {
      insideErrors += isError(callee);
    },
    'NewExpression:exit'({ callee }): void {
      insideErrors -= isError(callee);
    },
    Literal({ value, start }): void {
      if (typeof value === 'string' && !claimed.has(start) && insideErrors === 0)
        found.others.push(literal(value, start));
    },
    JSXText({ value, start }): void {
      if (value.trim()) found.others.push(literal(value.trim(), start));
    },
    TemplateLiteral({ quasis, start }): void {
      if (insideErrors === 0) found.others.push(literal(quasis.map(({ value }) => value.cooked).join('{}'), start));
    },
  }).visit(parseSync(file, source).program);
  return found;
}

export function literalsUnder(...folders: string[]): Literals {
  const all = folders
    .flatMap((folder) => filesIn(join(ROOT, folder), ROOT))
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => literalsIn(file, readFileSync(join(ROOT, file), 'utf8')));
  return { phrases: all.flatMap(({ phrases }) => phrases), others: all.flatMap(({ others }) => others) };
}
