import { History } from '../../history.ts';
import { LIMITS } from '../../limits.ts';
import type { Recording } from '../engine.ts';
import { defaultLevelName } from '../level.ts';
import { applyEdit, type Edit, samePack } from './edit.ts';
import { editorOf, editorOfPack, isReadable, withWords } from './editors.ts';
import type { EditedLevel, EditedPack, FieldValue, LevelEditor } from './level-editor.ts';
import { freeName } from './names.ts';
import { proofOf } from './proof.ts';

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
  readonly editor: LevelEditor;
  /** Called when an edit turns out to have broken a stored win. */
  onWinDropped?: () => void;
  readonly #history: History<EditedPack, UndoableEdit>;
  readonly #onChange: () => void;
  #saved?: EditedPack;
  #orphaned = false;
  #selected: number;
  /** The text field that the last edit typed into. */
  #typing?: string;
  /** Set while the last edit may have broken a stored win. It has how many the level had before. */
  #unproved?: { wins: number };

  constructor(
    start: { pack: EditedPack; unsaved: boolean; selected: number },
    onChange: () => void,
    nameFor: (number: number) => string = defaultLevelName,
  ) {
    const { levels } = start.pack;
    const pack = { ...start.pack, levels: levels.length > 0 ? levels : [editorOf(undefined).starter(nameFor(1))] };
    this.editor = editorOfPack(pack);
    this.#history = new History(pack, (before, { edit }) => applyEdit(before, edit));
    this.#saved = start.unsaved ? undefined : pack;
    this.#selected = this.#within(start.selected);
    this.#onChange = onChange;
    this.nameFor = nameFor;
  }

  get pack(): EditedPack {
    return this.#history.state;
  }

  get selected(): number {
    return this.#selected;
  }

  get level(): EditedLevel {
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
    this.settle();
    this.#selected = this.#within(index);
    this.#typing = undefined;
    this.#onChange();
  }

  undo(): void {
    if (!this.canUndo) return;
    this.#unproved = undefined;
    this.#history.undo();
    this.select(this.#history.moves[this.#history.position].from);
  }

  redo(): void {
    if (!this.canRedo) return;
    this.#history.redo();
    this.select(this.#history.moves[this.#history.position - 1].to);
  }

  /** `pack` is what was written. There may have been more edits since. */
  markSaved(pack: EditedPack): void {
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

  chooseTheme(theme: string | undefined): void {
    if (theme !== this.pack.theme) this.#play({ theme }, this.#selected);
  }

  describe(field: 'name' | 'author' | 'hint', text: string): void {
    if (!isReadable(this.level) || text === (this.level[field] ?? '')) return;
    this.settle();
    this.#play({ remove: 1, insert: [withWords(this.level, { [field]: text })] }, this.#selected, field);
  }

  draw(rows: string[]): void {
    this.#revise((level) => this.editor.withRows(level, rows));
  }

  /** `typing` names the text field that the values come from, if they do. */
  setField(id: string, values: FieldValue[], typing?: string): void {
    this.#revise((level) => this.editor.withField(level, id, values), typing);
  }

  storeWin(win: Recording): void {
    this.#revise((level) => this.editor.withWin(level, win));
  }

  /** Removes the wins that the last edit broke, as part of that edit. It first plays whatever is left of them. */
  settle(): void {
    const unproved = this.#unproved;
    this.#unproved = undefined;
    if (!unproved) return;
    const { wins, broken } = proofOf(this.level).finish();
    if (broken.length === 0) return;
    const last = this.#history.moves[this.#history.position - 1];
    const insert = [this.editor.withoutRecordings(this.level, broken)];
    this.#history.undo();
    this.#history.play({ ...last, edit: { ...last.edit, insert } });
    this.#onChange();
    if (unproved.wins > wins.length) this.onWinDropped?.();
  }

  addBlank(): void {
    this.add(this.editor.starter(this.nameFor(this.pack.levels.length + 1), this.level));
  }

  /** Puts a copy after the selected level, under a name of its own. */
  add(level: EditedLevel): void {
    if (this.isFull) return;
    this.settle();
    const names = this.pack.levels.map(({ name }) => name);
    const copy = withWords(level, isReadable(level) ? { name: freeName(level.name, names) } : {});
    const at = this.#selected + 1;
    this.#play({ at, insert: [copy] }, at);
    this.#prove(0);
  }

  remove(): void {
    const insert = this.pack.levels.length > 1 ? [] : [this.editor.starter(this.nameFor(1), this.level)];
    this.#play({ remove: 1, insert }, this.#selected);
  }

  move(offset: 1 | -1): void {
    const to = this.#selected + offset;
    if (to !== this.#within(to)) return;
    this.settle();
    const at = Math.min(to, this.#selected);
    this.#play({ at, remove: 2, insert: this.pack.levels.slice(at, at + 2).reverse() }, to);
  }

  /** Changes how the level plays. */
  #revise(change: (level: EditedLevel) => EditedLevel, typing?: string): void {
    if (!isReadable(this.level)) return;
    // Starts from before the typing, or the 1 on the way to 10 could break a win for good.
    const isRetyped = typing !== undefined && typing === this.#typing;
    const level = isRetyped ? this.#history.stateAt(this.#history.position - 1).levels[this.#selected] : this.level;
    const revised = change(level);
    if (JSON.stringify(revised) === JSON.stringify(this.level)) return;
    const wins = this.#unproved?.wins ?? proofOf(this.level).wins.length;
    this.#unproved = undefined;
    this.#play({ remove: 1, insert: [revised] }, this.#selected, typing);
    this.#prove(wins);
  }

  /** A proof that takes long is left for whoever watches it to `settle`. */
  #prove(wins: number): void {
    this.#unproved = isReadable(this.level) ? { wins } : undefined;
    if (proofOf(this.level).isDone) this.settle();
  }

  #play(part: Partial<Edit>, to: number, typing?: string): void {
    this.settle();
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
