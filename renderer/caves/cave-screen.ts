import { ROWS, rowOf } from '../../shared/caves/grid.ts';
import type { Level } from '../../shared/caves/level.ts';
import type { App } from '../app.ts';
import { worksEverywhere } from '../input/bindings.ts';
import { isHeading, type Press } from '../input/press.ts';
import { type MenuItem, PauseMenu } from '../menus/pause-menu.ts';
import { button, h, kbd } from '../ui/dom.ts';
import { Screen } from '../ui/screen.ts';
import { bannerFor, describeLoss } from './banners.ts';
import { HintDialog } from './hints/hint-dialog.ts';
import { Trail } from './hints/trail.ts';
import { Manual } from './manual.ts';
import type { Help } from './play/attempt.ts';
import { CaveRun } from './play/cave-run.ts';
import type { Moment } from './play/timeline.ts';
import { type Banner, CaveFrame } from './view/cave-frame.ts';
import { playSounds } from './view/cave-sounds.ts';
import { Playfield, type Shot } from './view/playfield.ts';

const DIRECTIONS = { up: 'U', down: 'D', left: 'L', right: 'R' } as const;
const CELEBRATION_MS = 1500;
const PAUSED: Banner = { kind: 'paused', title: 'Paused', detail: 'Move, or press Enter, to go on' };
const YOUR_MOVE: Banner = { ...PAUSED, title: 'Your move' };

/** Plays one level at a time. A subclass says where levels come from and what a win leads to. */
export abstract class CaveScreen extends Screen {
  override readonly isMenu = false;
  readonly #frame = new CaveFrame(this.app, this.lifetime);
  readonly #playfield = new Playfield(this.app, this.lifetime, (time) => this.#direct(time));
  readonly #trail = new Trail();
  /** What each key that is down was pressed as. */
  readonly #held = new Map<string, Press['action']>();
  #run: CaveRun;
  #level: Level;
  #stoppedBanner = PAUSED;
  #lossTitle = '';
  #victory?: { detail: string; since?: number };

  constructor(app: App, level: Level, caption: string) {
    super(app, h('section', { class: 'screen', 'aria-label': 'Cave' }));
    this.element.append(this.#frame.element);
    this.#frame.board.firstElementChild?.before(this.#trail.element);
    this.#frame.board.addEventListener('click', () => this.#resume());
    this.#level = level;
    this.#run = this.#createRun();
    this.relabel(level, caption);
    app.settings.onChange(() => this.#fillFooter(), this.lifetime);
  }

  /** Stores a win, and returns a line about it for the banner. */
  protected abstract recordWin(moves: string, help: Help): string;
  protected abstract afterWin(): void;
  protected abstract changeLevel(offset: 1 | -1): void;
  protected abstract menuItems(): MenuItem[];

  protected get run(): CaveRun {
    return this.#run;
  }

  /** Starts a level afresh. */
  protected load(level: Level, caption: string): void {
    this.relabel(level, caption);
    this.#victory = undefined;
    this.#run = this.#createRun();
    this.#trail.show([]);
    if (this.app.screens.front !== this || !document.hasFocus()) this.#run.stop();
    this.app.stage.requestFrame();
  }

  /** New words for the same board, without disturbing play. */
  protected relabel(level: Level, caption: string): void {
    this.#level = level;
    this.#frame.setLevel(level, caption);
    this.#fillFooter();
  }

  protected takeOver(moves: string, help: Help): void {
    this.#victory = undefined;
    this.#run.takeOver(moves, help);
    this.#stoppedBanner = YOUR_MOVE;
    this.app.stage.requestFrame();
  }

  override onShow(): void {
    document.title = `Heartbreaker: ${this.#level.name}`;
    this.app.stage.show(this.#frame.board, this.#playfield);
  }

  override onFront(): void {
    this.element.focus();
    this.app.stage.requestFrame();
  }

  override onLeaveFront(): void {
    this.onWindowBlur();
  }

  override onWindowBlur(): void {
    this.#held.clear();
    this.#stoppedBanner = PAUSED;
    this.#run.stop();
    this.app.stage.requestFrame();
  }

  override onPress(press: Press): boolean {
    const { action, command, code } = press;
    if (command === 'confirm' && document.activeElement !== this.element) return false;
    if (worksEverywhere(action)) return false;
    if (press.repeat) return Boolean(action ?? command);
    this.#held.set(code, action);
    this.app.stage.requestFrame();
    if (isHeading(action)) this.#steer(press, DIRECTIONS[action]);
    else if (action === 'previous' || action === 'next') this.#skip(action === 'next' ? 1 : -1);
    else if (action === 'giveUp') this.#run.giveUp();
    else if (action === 'rewind') this.#run.startRewind();
    else if (action === 'pause') this.#openMenu();
    else if (action === 'manual') this.#openManual();
    else if (action === 'hint') this.#openHint();
    else if (command === 'confirm' && this.#victory && !action) this.#moveOn();
    else if (command === 'confirm') this.#resume();
    return Boolean(action ?? command);
  }

  override onRelease(code: string): void {
    if (this.#held.get(code) === 'rewind') this.#run.releaseRewind();
    this.#held.delete(code);
    this.#run.input.release(code);
  }

  #steer({ code, time }: Press, direction: 'U' | 'D' | 'L' | 'R'): void {
    if (![...this.#held.values()].includes('changeLevel')) this.#run.steer(code, direction, time);
    else if (direction === 'L' || direction === 'R') this.#skip(direction === 'R' ? 1 : -1);
  }

  /** Hurrying on from a win must not pass over an ending. */
  #skip(offset: 1 | -1): void {
    if (this.#victory && offset > 0) this.#moveOn();
    else this.changeLevel(offset);
  }

  #resume(): void {
    if (this.#run.activity === 'stopped') this.#run.resume();
    this.app.stage.requestFrame();
  }

  #createRun(): CaveRun {
    return new CaveRun(this.#level, (moment) => this.#onStep(moment));
  }

  #onStep(moment: Moment): void {
    const { attempt } = this.#run;
    playSounds(this.app.effects, moment);
    this.#playfield.decorate(moment);
    if (moment.cave.outcome === 'lost' && moment.before.outcome === 'playing')
      this.#lossTitle = describeLoss(this.#run);
    if (moment.cave.outcome === 'won')
      this.#victory = { detail: this.recordWin(attempt.timeline.played.join(''), attempt.help) };
  }

  #direct(time: number): Shot {
    this.#run.advance(time, this.app.settings.value.speed);
    if (this.#victory && this.#run.activity !== 'stopped') {
      this.#victory.since ??= time;
      if (time - this.#victory.since > CELEBRATION_MS) this.#moveOn();
    }
    const { moment, progress, attempt, activity } = this.#run;
    const banner: Banner | undefined =
      this.#victory && activity !== 'stopped'
        ? { kind: 'won', title: 'Solved!', detail: this.#victory.detail }
        : bannerFor(this.app, this.#run, this.#stoppedBanner, this.#lossTitle);
    const hero = Math.max(moment.cave.hero, moment.before.hero);
    this.#trail.follow(moment.cave.hero);
    this.#frame.setMoment(moment, attempt.seconds);
    this.#frame.setBanner(this.app.screens.front === this ? banner : undefined, rowOf(hero) >= ROWS / 2);
    return { moment, progress, live: activity !== 'stopped' };
  }

  #moveOn(): void {
    this.#victory = undefined;
    this.afterWin();
  }

  #fillFooter(): void {
    const { app } = this;
    const shortcut = (action: 'manual' | 'pause', label: string, open: () => void): HTMLElement =>
      button([kbd(app.keyFor(action)), label], open, { class: 'quiet' });
    this.#frame.setFooter(
      h('p', { class: 'level-hint', title: this.#level.hint }, this.#level.hint),
      shortcut('manual', 'Help', () => this.#openManual()),
      shortcut('pause', 'Menu', () => this.#openMenu()),
    );
  }

  #openManual(): void {
    this.app.screens.open(new Manual(this.app));
  }

  #openMenu(): void {
    const restart = (): void => {
      this.#victory = undefined;
      this.#run.restart();
    };
    const items = [
      { label: 'Restart', leave: restart },
      { label: 'Hint', leave: () => this.#openHint() },
      ...this.menuItems(),
    ];
    this.app.screens.open(
      new PauseMenu(this.app, { items, help: () => new Manual(this.app), resume: () => this.#resume() }),
    );
  }

  #openHint(): void {
    if (this.#run.moment.cave.outcome === 'won') return;
    this.app.screens.open(new HintDialog(this.app, this.#run, this.#level, this.#trail));
    this.#stoppedBanner = YOUR_MOVE;
  }
}
