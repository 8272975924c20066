import { History } from '../../../history.ts';
import { LIMITS } from '../../../limits.ts';
import type { HeartlightLevel } from '../../level.ts';
import { defaultLevelName } from '../../level.ts';
import { type DraftLevel, type DraftPack, isUnparsed } from '../formats/draft.ts';
import { applyEdit, type Edit, samePack } from './edit.ts';
import { starterLevel, withoutBrokenSolution } from './levels.ts';
import { freeName } from './names.ts';

/** An edit, with the level that was selected before it and after. */
interface UndoableEdit {
  edit: Edit;
  from: number;
  to: number;
}

/** A pack being edited. It always has a level, and one is always selected. */
export class EditSession {
  /** Names a new level. */
  readonly nameFor: (number: number) => string;
  readonly #history: History<DraftPack, UndoableEdit>;
  readonly #onChange: () => void;
  #saved?: DraftPack;
  #orphaned = false;
  #selected: number;
  /** The text field that the last edit typed into. */
  #typing?: string;

  constructor(
    start: { pack: DraftPack; unsaved: boolean; selected: number },
    onChange: () => void,
    nameFor: (number: number) => string = defaultLevelName,
  ) {
    const { levels } = start.pack;
    const pack = { ...start.pack, levels: levels.length > 0 ? levels : [starterLevel(nameFor(1))] };
    this.#history = new History(pack, (before, { edit }) => applyEdit(before, edit));
    this.#saved = start.unsaved ? undefined : pack;
    this.#selected = this.#within(start.selected);
    this.#onChange = onChange;
    this.nameFor = nameFor;
  }

  get pack(): DraftPack {
    return this.#history.state;
  }

  get selected(): number {
    return this.#selected;
  }

  get level(): DraftLevel {
    return this.pack.levels[this.#selected];
  }

  /** Whether the pack differs from its file, or has none. */
  get unsaved(): boolean {
    return this.edited || this.#orphaned;
  }

  get edited(): boolean {
    return !this.#saved || !samePack(this.#saved, this.pack);
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  get isFull(): boolean {
    return this.pack.levels.length >= LIMITS.levelsInFile;
  }

  select(index: number): void {
    this.#selected = this.#within(index);
    this.#typing = undefined;
    this.#onChange();
  }

  undo(): void {
    if (!this.canUndo) return;
    this.#history.undo();
    this.select(this.#history.moves[this.#history.position].from);
  }

  redo(): void {
    if (!this.canRedo) return;
    this.#history.redo();
    this.select(this.#history.moves[this.#history.position - 1].to);
  }

  /** `pack` is what was written. There may have been more edits since. */
  markSaved(pack: DraftPack): void {
    this.#saved = pack;
    this.#orphaned = false;
    this.select(this.#selected);
  }

  /** Whether the file that held the pack has gone. */
  markOrphaned(orphaned: boolean): void {
    this.#orphaned = orphaned;
    this.#onChange();
  }

  rename(name: string): void {
    if (name !== this.pack.name) this.#play({ name }, this.#selected, 'pack');
  }

  describe(field: 'name' | 'author' | 'hint', text: string): void {
    const { level } = this;
    if (isUnparsed(level) || text === (level[field] ?? '')) return;
    this.#play({ remove: 1, insert: [{ ...level, [field]: text }] }, this.#selected, field);
  }

  /** Changes the board or the rules. The solution is removed if it no longer wins. */
  revise(changes: Partial<Pick<HeartlightLevel, 'rows' | 'rules' | 'solution'>>): void {
    const { level } = this;
    if (isUnparsed(level)) return;
    const revised = { ...level, ...changes };
    if (JSON.stringify(revised) === JSON.stringify(level)) return;
    this.#play({ remove: 1, insert: [withoutBrokenSolution(revised)] }, this.#selected);
  }

  addBlank(): void {
    this.add(starterLevel(this.nameFor(this.pack.levels.length + 1), this.level));
  }

  /** Puts a copy after the selected level, under a name of its own. */
  add(level: DraftLevel): void {
    if (this.isFull) return;
    const names = this.pack.levels.map(({ name }) => name);
    const copy = isUnparsed(level)
      ? { ...level }
      : withoutBrokenSolution({ ...level, name: freeName(level.name, names) });
    const at = this.#selected + 1;
    this.#play({ at, insert: [copy] }, at);
  }

  remove(): void {
    const insert = this.pack.levels.length > 1 ? [] : [starterLevel(this.nameFor(1), this.level)];
    this.#play({ remove: 1, insert }, this.#selected);
  }

  move(offset: 1 | -1): void {
    const to = this.#selected + offset;
    if (to !== this.#within(to)) return;
    const at = Math.min(to, this.#selected);
    this.#play({ at, remove: 2, insert: this.pack.levels.slice(at, at + 2).reverse() }, to);
  }

  #play(part: Partial<Edit>, to: number, typing?: string): void {
    const edit = { name: this.pack.name, theme: this.pack.theme, at: this.#selected, remove: 0, insert: [], ...part };
    // A run of letters in one field is undone as one.
    if (typing && typing === this.#typing) this.#history.undo();
    this.#history.play({ edit, from: this.#selected, to });
    this.#selected = this.#within(to);
    this.#typing = typing;
    this.#onChange();
  }

  #within(index: number): number {
    return Math.max(0, Math.min(index, this.pack.levels.length - 1));
  }
}
