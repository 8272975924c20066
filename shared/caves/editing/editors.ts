// The editor of each kind of level, and what can be asked of any of them.
import { ENGINES } from '../engines.ts';
import type { Level } from '../level.ts';
import type { Block, EditedLevel, EditedPack, Inspection, LevelEditor } from './level-editor.ts';

let editors: readonly LevelEditor[] = [];

/** They are kept out of start-up, so this must have resolved before anything else here is called. */
export async function loadEditors(): Promise<void> {
  const loading = Object.values(ENGINES).flatMap((engine) => engine.loadEditor?.() ?? []);
  editors = [...new Set(await Promise.all(loading))];
}

export function allEditors(): readonly LevelEditor[] {
  return editors;
}

export function editorOf(level: EditedLevel | undefined): LevelEditor {
  return editors.find((editor) => level && editor.holds(level)) ?? editors[0];
}

export function editorOfPack({ levels }: EditedPack): LevelEditor {
  return editorOf(levels[0]);
}

/** A file with an unknown extension is tried as the first kind. */
export function editorOfFile(fileName: string): LevelEditor {
  return editors.find((editor) => editor.readsFile(fileName)) ?? editors[0];
}

const inspections = new WeakMap<EditedLevel, Inspection>();

export function inspect(level: EditedLevel): Inspection {
  const inspection = inspections.get(level) ?? editorOf(level).inspect(level);
  inspections.set(level, inspection);
  return inspection;
}

/** A copy under other words, which need not be inspected or proved again. */
export function withWords(level: EditedLevel, words: Partial<Omit<EditedLevel, 'rules'>>): EditedLevel {
  const copy = { ...level, ...words };
  inspections.set(copy, inspect(level));
  return copy;
}

export function isReadable(level: EditedLevel): boolean {
  return inspect(level).rowsAt !== undefined;
}

export function isPlayable(level: EditedLevel): boolean {
  return inspect(level).faults.length === 0;
}

/** The level to hand to a game, if it can be played. */
export function playable(edited: EditedLevel): Level | undefined {
  const { level } = inspect(edited);
  const { name, author, hint } = edited;
  return level && isPlayable(edited) ? { ...level, name, author, hint } : undefined;
}

const blockTables = new WeakMap<LevelEditor, Map<string, Block>>();

/** The empty cell, for a character that the editor does not know. */
export function blockOf(editor: LevelEditor, char: string): Block {
  const table = blockTables.get(editor) ?? new Map(editor.blocks.map((block) => [block.char, block]));
  if (!blockTables.has(editor)) blockTables.set(editor, table);
  return table.get(char) ?? editor.blocks[0];
}
