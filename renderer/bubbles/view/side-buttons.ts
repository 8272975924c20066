import type { App } from '../../app.ts';
import { keysOf } from '../../input/bindings.ts';
import { h } from '../../ui/dom.ts';
import { t } from '../../ui/words.ts';
import { type GameCommand, ownKey } from '../play/commands.ts';
import { keyButton, relabel } from './widgets.ts';

export type SideCommand = GameCommand | 'puzzles' | 'daily' | 'scores';

/** The buttons beside the board, for the keys as they are bound now. */
export class SideButtons {
  readonly elements: HTMLElement[];
  readonly #undo: HTMLButtonElement;
  readonly #redo: HTMLButtonElement;
  readonly #hint: HTMLButtonElement;

  constructor({ settings, keyFor }: Pick<App, 'settings' | 'keyFor'>, act: Record<SideCommand, () => void>) {
    const undoKey = keysOf(settings.value.keys, 'rewind')[0] === 'Backspace' ? '⌫' : keyFor('rewind');
    this.#undo = keyButton(t('Undo'), undoKey, act.undo);
    this.#redo = keyButton(t('Redo'), ownKey(settings.value, 'redo'), act.redo);
    this.#hint = keyButton(t('Hint'), keyFor('hint'), act.hint);
    this.elements = [
      this.#undo,
      this.#redo,
      this.#hint,
      h('hr'),
      keyButton(t('Choose game'), ownKey(settings.value, 'choose'), act.choose),
      keyButton(t('Puzzles'), '', act.puzzles),
      keyButton(t('Game of the day'), '', act.daily),
      h('hr'),
      keyButton(t('Scores'), '', act.scores),
      keyButton(t('Help'), keyFor('manual'), act.manual),
      keyButton(t('Menu'), keyFor('pause'), act.pause),
    ];
  }

  show(state: Record<'canUndo' | 'canRedo' | 'canHint' | 'isThinking' | 'isOutOfReach', boolean>): void {
    this.#undo.disabled = !state.canUndo;
    this.#undo.classList.toggle('primary', state.isOutOfReach);
    this.#redo.disabled = !state.canRedo;
    this.#hint.disabled = !state.canHint;
    relabel(this.#hint, state.isThinking ? t('Thinking…') : t('Hint'));
  }
}
