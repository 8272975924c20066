import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { parseAnyPack } from '../../../shared/caves/any-pack.ts';
import type { Game } from './launch.ts';

/** For `saved`: the editor was left at this file. */
export function openedAt(fileName: string) {
  return { 'editor.json': JSON.stringify({ format: 1, place: { id: 'a', fileName, selected: 0 } }) };
}

export function editorOf({ page, folders }: Game) {
  const front = page.locator('.screen:not([inert])');
  const board = page.locator('.drawing-board');
  const sheet = board.locator('.sheet');
  const columnsOf = () => sheet.evaluate(({ style }) => Number(style.getPropertyValue('--columns')));
  const read = (name: string) => readFileSync(join(folders.assets, 'levels', name), 'utf8');
  return {
    read,
    files: () => readdirSync(join(folders.assets, 'levels')).sort(),
    levelsIn: (name: string) => parseAnyPack(name, readFileSync(join(folders.assets, 'levels', name))).levels,
    click: (name: string | RegExp) => front.getByRole('button', { name, exact: true }).click(),
    choose: (name: string) => front.getByRole('radio', { name, exact: true }).click(),
    field: (name: string) => front.getByRole('textbox', { name, exact: true }),
    shows: (text: string) => front.getByText(text).first().waitFor(),
    inFront: (name: string) => expect.poll(() => front.getAttribute('aria-label')).toBe(name),
    names: () => page.locator('.slot .label').allTextContents(),
    async row(row: number) {
      const columns = await columnsOf();
      return (await board.getAttribute('data-board'))?.slice(row * columns, (row + 1) * columns);
    },
    async keys(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async drag(from: number[], to = from, button: 'left' | 'right' = 'left') {
      const { x = 0, y = 0, width = 0 } = (await sheet.boundingBox()) ?? {};
      const side = width / (await columnsOf());
      const moveTo = ([column, row]: number[]) => page.mouse.move(x + (column + 0.5) * side, y + (row + 0.5) * side);
      await moveTo(from);
      await page.mouse.down({ button });
      await moveTo(to);
      await page.mouse.up({ button });
    },
  };
}
