import type { StartOptions } from '../../../shared/caves/engine.ts';
import type { Level } from '../../../shared/caves/level.ts';
import type { App } from '../../app.ts';
import { worksEverywhere } from '../../input/bindings.ts';
import { usesPointer } from '../../input/pointer-use.ts';
import { isHeading, type Press } from '../../input/press.ts';
import { PauseMenu } from '../../menus/pause-menu.ts';
import type { MenuItem } from '../../ui/dialog.ts';
import { h } from '../../ui/dom.ts';
import { Screen } from '../../ui/screen.ts';
import { t } from '../../ui/words.ts';
import { HintDialog } from '../hints/hint-dialog.ts';
import { hasReadLine } from '../hints/memory.ts';
import { rulesLabel } from '../levels/navigation.ts';
import { bannerFor, type Stop } from '../play/banners.ts';
import { CaveRun, type Help } from '../play/cave-run.ts';
import type { Ghost } from '../play/ghost.ts';
import { PointerControls } from '../play/pointer-controls.ts';
import { snapshotOf } from '../play/timeline.ts';
import { CaveView } from '../view/cave-view.ts';
import { CaveFooter } from './cave-footer.ts';
import { Manual } from './manual.ts';
import { hasLongStory, StoryDialog } from './story-dialog.ts';

const DIRECTIONS = { up: 'U', down: 'D', left: 'L', right: 'R' } as const;
const CELEBRATION_MS = 1000;

/** Plays one level at a time. A subclass says where levels come from and what a win leads to. */
export abstract class CaveScreen extends Screen {
  override readonly isMenu = false;
  readonly #view = new CaveView(this.app, this.lifetime);
  readonly #pointer = new PointerControls(this.#view.board, {
    run: () => this.#run,
    cellAt: (point) => this.#view.cellAt(point),
    mark: (cell, isReached) => this.#view.markDestination(cell, isReached),
    wake: () => this.#wake(),
  });
  readonly #footer = new CaveFooter(this.#pointer.buttons, () => this.app.screens.open(this.#story()), {
    wholeCave: () => this.#view.toggleWholeCave(),
    hint: () => this.#openHint(),
    manual: () => this.app.screens.open(this.help()),
    pause: () => this.#openMenu(),
  });
  /** What each key that is down was pressed as. */
  readonly #held = new Map<string, Press['action']>();
  #run: CaveRun;
  #level: Level;
  #stop: Stop = 'paused';
  /** He keeps to the options that he was recorded with. */
  #ghost?: { ghost: Ghost; options: StartOptions };
  /** Those that the status bar names. */
  #options?: StartOptions;
  #hint?: Screen;
  #isLesson = false;
  #victory?: { detail: string; since: number };

  constructor(app: App, level: Level, caption: string, options?: StartOptions) {
    super(app, h('section', { class: 'screen', 'aria-label': t('Cave') }));
    this.element.append(this.#view.element);
    this.#view.setFooter(...this.#footer.elements);
    this.#level = level;
    this.#run = new CaveRun(level, options, () => this.onHinted());
    this.relabel(level, caption);
    app.settings.onChange(() => this.#fillFooter(), this.lifetime);
    usesPointer.follow((uses) => {
      this.element.classList.toggle('by-pointer', uses);
      app.stage.requestFrame();
    }, this.lifetime);
  }

  /** Stores a win, and returns a line about it for the banner. */
  protected abstract recordWin(moves: string, help: Help): string;
  /** Once the win has been celebrated, or the player has cut that short. */
  protected abstract afterWin(): void;
  protected abstract changeLevel(offset: 1 | -1): void;
  protected abstract menuItems(): MenuItem[];

  /** The player has been shown a way through the level. */
  protected onHinted(): void {}

  /** The try has changed, and `isResting` if it will not change again by itself. */
  protected onPlayed(_isResting: boolean): void {}

  /** Whether a hint or a rewind would cost a mark. The player is then told so first. */
  protected get risksUnaided(): boolean {
    return false;
  }

  /** Opens the level's stored solution, if it has one that may be watched. */
  protected solutionReplay(): MenuItem['open'] {
    return undefined;
  }

  /** A level that teaches keeps its author's line on screen. */
  protected set isLesson(isLesson: boolean) {
    this.#isLesson = isLesson;
    this.#fillFooter();
  }

  protected get ghost(): Ghost | undefined {
    return this.#ghost?.options === this.#run.attempt.options ? this.#ghost.ghost : undefined;
  }

  protected get run(): CaveRun {
    return this.#run;
  }

  /** Starts a level afresh. */
  protected load(level: Level, caption: string, options?: StartOptions, ghost?: Ghost): void {
    // A level that is edited reloads under an open hint, which was for the old board.
    this.#hint?.close();
    this.#victory = undefined;
    this.#pointer.letGo();
    this.#pointer.disarmSnap();
    this.#run = new CaveRun(level, options, () => this.onHinted());
    this.#ghost = ghost && { ghost, options: this.#run.attempt.options };
    this.relabel(level, caption);
    this.#view.showWay([]);
    this.#stop = 'paused';
    if (this.app.screens.front !== this || !document.hasFocus()) this.#run.stop();
    this.app.stage.requestFrame();
  }

  /** New words for the same board, without disturbing play. */
  protected relabel(level: Level, caption: string): void {
    this.#level = level;
    this.#view.setLevel(level, caption, this.#run.moment.position.board());
    this.#showRules();
    this.#fillFooter();
  }

  #showRules(): void {
    this.#options = this.#run.attempt.options;
    this.#view.setRules(rulesLabel(this.#level, this.#options));
  }

  protected takeOver(moves: string, help: Help, options?: StartOptions, stop: Stop = 'handedOver'): void {
    this.#victory = undefined;
    this.#run.takeOver(moves, help, options);
    // A lost hero needs the advice on rewinding.
    this.#stop = this.#run.moment.position.outcome === 'lost' ? 'handedOver' : stop;
    this.app.stage.requestFrame();
  }

  /** A subclass also calls `relabel`, since it alone knows the caption. */
  override reword(): void {
    this.element.ariaLabel = t('Cave');
    this.#view.reword();
  }

  override help(): Screen {
    return new Manual(this.app, this.#run.engine);
  }

  override onShow(): void {
    this.#view.takeStage((time) => this.#advance(time));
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
    this.#pointer.letGo();
    this.#run.holdSnap(false);
    this.#stop = 'paused';
    this.#run.stop();
    this.onPlayed(true);
    this.app.stage.requestFrame();
  }

  override onPress(press: Press): boolean {
    const { action, command, code } = press;
    if (worksEverywhere(action) || action === 'manual') return false;
    // A button that Tab has reached gets Enter, but no key that is bound to the game.
    if (action === 'snap') this.#held.set(code, action);
    if (action && action !== 'snap') this.element.focus();
    else if (document.activeElement !== this.element) return false;
    if (press.repeat) return Boolean(action ?? command);
    this.#held.set(code, action);
    this.#pointer.letGo();
    this.#run.holdSnap(this.#holds('snap'));
    this.app.stage.requestFrame();
    if (isHeading(action)) this.#steer(press, DIRECTIONS[action]);
    else if (action === 'previous' || action === 'next') this.changeLevel(action === 'next' ? 1 : -1);
    else if (action === 'giveUp') this.#run.giveUp();
    else if (action === 'rewind') this.#run.startRewind();
    else if (action === 'wholeCave') this.#view.toggleWholeCave();
    else if (action === 'pause') this.#openMenu();
    else if (action === 'hint') this.#openHint();
    else if (command === 'confirm' && this.#victory && (!action || action === 'snap')) this.#moveOn();
    else if (command === 'confirm') this.resume();
    return Boolean(action ?? command);
  }

  override onRelease(code: string): void {
    if (this.#held.get(code) === 'rewind') this.#run.releaseRewind();
    this.#held.delete(code);
    this.#run.holdSnap(this.#holds('snap'));
    this.#run.input.release(code, performance.now());
  }

  #holds(action: Press['action']): boolean {
    return [...this.#held.values()].includes(action);
  }

  #steer({ code, time }: Press, direction: 'U' | 'D' | 'L' | 'R'): void {
    if (!this.#holds('changeLevel')) this.#run.steer(code, direction, time);
    else if (direction === 'L' || direction === 'R') this.changeLevel(direction === 'R' ? 1 : -1);
  }

  protected resume(): void {
    if (this.#run.activity === 'stopped') this.#run.resume();
    this.app.stage.requestFrame();
  }

  /** A click that ends a pause, or brings the window forward, must not also send the hero off. */
  #wake(): boolean {
    const wasPaused = this.#run.activity === 'stopped' && this.#stop === 'paused' && !this.#run.isReady;
    if (wasPaused) this.#run.resume();
    this.#stop = 'handedOver';
    this.app.stage.requestFrame();
    return !wasPaused;
  }

  /** Plays what is due, and hands the view the result. Returns whether the cave is still going. */
  #advance(time: number): boolean {
    const { attempt } = this.#run;
    const { speed, keys } = this.app.settings.value;
    const isPointing = this.#pointer.advance(time);
    for (const moment of this.#run.advance(time, speed)) {
      this.#view.announce(snapshotOf(moment), time);
      if (moment.position.outcome === 'won')
        this.#victory = { detail: this.recordWin(attempt.timeline.played.join(''), attempt.help), since: time };
    }
    if (this.#victory && this.#run.activity !== 'stopped' && time - this.#victory.since > CELEBRATION_MS)
      this.#moveOn();
    const run = this.#run;
    const controls = usesPointer.value ? 'pointer' : keys;
    const circumstances = {
      stop: this.#stop,
      controls,
      victory: this.#victory?.detail,
      risksUnaided: this.risksUnaided,
    } as const;
    const banner = this.app.screens.front === this ? bannerFor(run, circumstances) : undefined;
    if (run.attempt.options !== this.#options) this.#showRules();
    this.onPlayed(run.activity === 'stopped');
    this.#view.showGhost(this.ghost?.strideAt(run.moment.milliseconds), run.progress);
    this.#view.show(snapshotOf(run.moment), run.progress, banner);
    return isPointing || run.activity !== 'stopped';
  }

  #moveOn(): void {
    this.#victory = undefined;
    this.afterWin();
  }

  /** Without a solver the line is the cave's story, and no hint. */
  get #showsLine(): boolean {
    const always = this.app.settings.value.alwaysShowLine || this.#isLesson || !this.#run.engine.forSolver;
    return always || hasReadLine(this.#level);
  }

  get #hasStory(): boolean {
    return this.#showsLine && hasLongStory(this.#level);
  }

  #fillFooter(): void {
    this.#pointer.showButtons();
    this.#footer.show({
      line: this.#showsLine ? this.#level.hint : undefined,
      hasStory: this.#hasStory,
      scrolls: this.#view.scrolls,
      keyFor: this.app.keyFor,
    });
  }

  #story(): Screen {
    return new StoryDialog(this.app, this.#level);
  }

  #openMenu(): void {
    if (this.#victory) {
      this.#moveOn();
      return;
    }
    const items = (): MenuItem[] => [
      { label: t('Restart'), icon: 'again', leave: () => this.#run.restart() },
      { label: t('Hint'), icon: 'hint', leave: () => this.#openHint() },
      ...(this.#hasStory ? [{ label: t('Story'), icon: 'story', open: () => this.#story() } as const] : []),
      ...this.menuItems(),
    ];
    this.app.screens.open(new PauseMenu(this.app, { items, help: () => this.help(), resume: () => this.resume() }));
  }

  #openHint(): void {
    if (this.#victory) return;
    const dialog = new HintDialog(this.app, {
      run: this.#run,
      level: this.#level,
      showsLine: this.#showsLine,
      risksUnaided: this.risksUnaided,
      showWay: (way, goal) => this.#view.showWay(way, goal),
      openSolution: this.solutionReplay(),
    });
    dialog.lifetime.addEventListener('abort', () => this.#fillFooter());
    this.#hint = dialog;
    this.app.screens.open(dialog);
    this.#stop = 'handedOver';
  }
}
