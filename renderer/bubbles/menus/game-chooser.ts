import { type ClassicVariant, type Deal, MAX_GAME_NUMBER, type Variant } from '../../../shared/bubbles/numbered.ts';
import { GRADE_NAMES, GRADES, type GradeName } from '../../../shared/bubbles/puzzles.ts';
import type { BubbleSaves } from '../../../shared/saves/bubbles.ts';
import type { App } from '../../app.ts';
import { Observable } from '../../state/observable.ts';
import { choice } from '../../ui/controls.ts';
import { Dialog } from '../../ui/dialog.ts';
import { button, h, setText } from '../../ui/dom.ts';
import { t } from '../../ui/words.ts';
import { isGameNumber, puzzleDue } from '../play/attempt.ts';
import type { GameControls } from '../play/commands.ts';
import { dailyDeal, dealOf, nextDeal } from '../play/deals.ts';
import { figuresOf } from '../view/widgets.ts';
import { GRADE_WORDS, gameLabel, STYLE_WORDS } from '../words.ts';
import { variantPicker } from './variant-picker.ts';

type Kind = 'classic' | 'puzzle' | 'daily';

/** Starts a game in any style and size, a puzzle of any grade, or the game of the day. */
export class GameChooser extends Dialog {
  readonly #game: GameControls;
  readonly #saves: BubbleSaves;
  readonly #kind: Observable<Kind>;
  readonly #variants: Record<'classic' | 'puzzle', () => Variant>;
  readonly #field = h('input', { inputmode: 'numeric', maxlength: 20, 'data-first-focus': true });
  readonly #refusal = h('p', { class: 'refusal', role: 'alert' });

  constructor(app: App, game: GameControls, first: Kind = game.deal.style === 'puzzle' ? 'puzzle' : 'classic') {
    super(app, t('Choose a game'), 'game-chooser');
    this.#game = game;
    this.#saves = app.saves.get('bubbles').value;
    this.#kind = new Observable(first);
    const [classic, puzzle] = [classicPart(game.deal), puzzlePart(game.deal, this.#saves)];
    this.#variants = {
      classic: () => classic.chosen.value,
      puzzle: () => ({ style: 'puzzle', grade: puzzle.chosen.value }),
    };
    const parts = { classic: classic.element, puzzle: puzzle.element, daily: dailyPart(this.#saves) };
    const names = [
      ['classic', t('Classic')],
      ['puzzle', t('Puzzle')],
      ['daily', t('Game of the day')],
    ] as const;
    const kinds = choice<Kind>(t('Kind'), names, (kind) => this.#kind.set(kind));
    const numberRow = h('label', { class: 'setting' }, h('span', {}, t('Game number')), this.#field);
    const refresh = (): void => {
      const kind = this.#kind.value;
      kinds.show(kind);
      for (const [name, part] of Object.entries(parts)) part.hidden = name !== kind;
      numberRow.hidden = kind === 'daily';
      this.#field.placeholder =
        kind === 'puzzle' ? String(puzzleDue(puzzle.chosen.value, this.#saves).number) : t('any');
      setText(this.#refusal, '');
    };
    puzzle.chosen.onChange(refresh);
    this.#kind.follow(refresh);
    this.#listenToTyping();
    const play = button(t('Play'), () => this.#start(), { class: 'primary' });
    this.panel.append(
      h('div', { class: 'choices' }, kinds.element, ...Object.values(parts), numberRow),
      h('div', { class: 'buttons' }, this.#refusal, this.exit(t('Cancel')), play),
    );
  }

  #listenToTyping(): void {
    this.#field.addEventListener('input', () => setText(this.#refusal, ''));
    this.#field.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && !event.repeat) this.#start();
    });
    // The key goes on to type into whatever has the focus by then.
    this.element.addEventListener('keydown', (event) => {
      if (!/^(\d|Backspace)$/.test(event.key)) return;
      event.stopPropagation();
      this.#field.focus();
    });
  }

  #start(): void {
    const kind = this.#kind.value;
    const typed = this.#field.value.replace(/[\s,#]/g, '');
    const number = /^\d+$/.test(typed) ? Number(typed) : 0;
    const variant = kind === 'daily' ? undefined : this.#variants[kind]();
    if (!variant) this.#game.playDaily();
    else if (variant.style === 'puzzle' && typed === '') this.#game.goOnWith(puzzleDue(variant.grade, this.#saves));
    else if (typed === '') this.#game.start(nextDeal(variant, this.#saves));
    else if (isGameNumber(number)) this.#game[kind === 'puzzle' ? 'goOnWith' : 'start'](dealOf(variant, number));
    else {
      setText(this.#refusal, t('Type a number from 1 to {most, number}.', { most: MAX_GAME_NUMBER }));
      this.#field.focus();
      this.#field.select();
    }
  }
}

function classicPart(deal: Deal): { element: HTMLElement; chosen: Observable<ClassicVariant> } {
  const { chosen, rows } = variantPicker(deal);
  const rule = h('p', { class: 'muted' });
  chosen.follow(({ style }) => setText(rule, t(STYLE_WORDS[style].rule)));
  return { element: h('div', {}, rows[0], rule, rows[1]), chosen };
}

function puzzlePart(deal: Deal, saves: BubbleSaves): { element: HTMLElement; chosen: Observable<GradeName> } {
  const chosen = new Observable<GradeName>(deal.style === 'puzzle' ? deal.grade : 'easy');
  const names = GRADE_NAMES.map((name) => [name, t(GRADE_WORDS[name].name)] as const);
  const grades = choice(t('Grade'), names, (grade) => chosen.set(grade));
  const about = h('p', { class: 'muted' });
  chosen.follow((grade) => {
    const { side, colours } = GRADES[grade];
    grades.show(grade);
    const words = t('Clear {side}×{side} bubbles of {colours} colours. It can always be done.', {
      side,
      colours: colours.length,
    });
    setText(about, words);
  });
  return {
    element: h('div', {}, grades.element, about, figuresOf(saves, { style: 'puzzle', grade: 'easy', number: 1 })),
    chosen,
  };
}

function dailyPart(saves: BubbleSaves): HTMLElement {
  const today = dailyDeal(new Date());
  return h(
    'div',
    { class: 'daily' },
    h('strong', {}, gameLabel(today)),
    h('p', { class: 'muted' }, t('One standard board a day, the same for everyone.')),
    figuresOf(saves, today),
  );
}
