import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { TextureName } from '../../../shared/asset-names.ts';
import { type Counter, indexOfCell } from '../../../shared/caves/appearance.ts';
import type { StartOptions } from '../../../shared/caves/engine.ts';
import type { Level } from '../../../shared/caves/level.ts';
import type { App } from '../../app.ts';
import { worksEverywhere } from '../../input/bindings.ts';
import { padsInUse } from '../../input/gamepad.ts';
import { chordOf } from '../../input/layout.ts';
import { isLetter } from '../../input/letter-keys.ts';
import { usesPointer } from '../../input/pointer-use.ts';
import { isHeading, type Press } from '../../input/press.ts';
import type { MenuItem } from '../../menus/menu-button.tsx';
import { PauseMenu } from '../../menus/pause-menu.tsx';
import { onChange } from '../../state/follow.ts';
import { Screen, type ScreenBehaviour } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { HintDialog } from '../hints/hint-dialog.tsx';
import { hasReadLine } from '../hints/memory.ts';
import { bannerFor, type Stop, snapKeyName } from '../play/banners.ts';
import { CaveRun, type Help } from '../play/cave-run.ts';
import type { Ghost } from '../play/ghost.ts';
import { Introducer } from '../play/introducer.ts';
import { PointerControls } from '../play/pointer-controls.ts';
import { snapshotOf } from '../play/timeline.ts';
import type { BannerWords } from '../view/banner.tsx';
import { CaveView, type ViewNeeds } from '../view/cave-view.ts';
import { CaveScreen } from './cave-screen.tsx';
import { Manual } from './manual.tsx';
import { hasLongStory, StoryDialog } from './story-dialog.tsx';

const DIRECTIONS = { up: 'U', down: 'D', left: 'L', right: 'R' } as const;
const CELEBRATION_MS = 1000;

export type GameNeeds = ViewNeeds & Pick<App, 'screens' | 'notices' | 'saves'>;

/**
 * The loop and the keys behind a `CaveScreen`, for one level at a time. A subclass says where levels come from and
 * what a win leads to.
 */
export abstract class CaveGame<Needs extends GameNeeds = GameNeeds> implements ScreenBehaviour {
  readonly usesBoundKeys = true;
  readonly screen: Screen;
  readonly view: CaveView;
  readonly level: Signal<Level>;
  /** Those of the try that is under way. */
  readonly options = signal<StartOptions | undefined>(undefined);
  readonly pointer = new PointerControls({
    run: () => this.#run,
    cellAt: (point) => this.view.cellAt(point),
    mark: (cell, isReached) => {
      this.view.destination.value = { cell, isReached };
    },
    wake: () => this.#wake(),
  });
  protected readonly app: Needs;
  /** The action of each key that is down. */
  readonly #held = new Map<string, Press['action']>();
  #run: CaveRun;
  #introducer: Introducer;
  #stop: Stop = 'paused';
  /** The ghost shows only in tries with the options that it was recorded with. */
  #ghost?: { ghost: Ghost; options: StartOptions };
  #hint?: Screen;
  #victory?: { detail: string; since: number };

  constructor(app: Needs, level: Level, options?: StartOptions) {
    this.app = app;
    this.screen = new Screen(app.screens, <CaveScreen game={this} />);
    this.view = new CaveView(app, this.screen.lifetime);
    this.level = signal(level);
    this.#run = new CaveRun(level, options, () => this.onHinted());
    this.#introducer = this.#createIntroducer();
    this.relabel(level);
    onChange(usesPointer, () => app.stage.requestFrame(), this.screen.lifetime);
  }

  #createIntroducer(): Introducer {
    const { saves } = this.app;
    const hasMet = (id: string): boolean => saves.get('progress').value.met?.includes(id) ?? false;
    const meet = (id: string): void => void saves.change('progress', { type: 'meet', id });
    return new Introducer({ hasMet, meet }, this.#run.moment.position);
  }

  get takesDiagonals(): boolean {
    return this.#run.moment.position.movesDiagonally === true;
  }

  /** Goes beside the level's name. */
  abstract get caption(): string;

  /** Goes after the caption. */
  get extraHeading(): VNode | undefined {
    return undefined;
  }

  /** With lives there is no rewind, no hint and no free restart. */
  get hasLives(): boolean {
    return false;
  }

  /** What the status bar shows, given the cave's own counters. */
  shownCounters(counters: readonly Counter[]): readonly Counter[] {
    return counters;
  }

  protected shownBanner(usual: BannerWords): BannerWords {
    return usual;
  }

  /** Called in each frame, before the view is given what has been played. It may load another level. */
  protected afterTicks(): void {}

  /** Stores a win, and returns a line about it for the banner. */
  protected abstract recordWin(moves: string, help: Help): string;
  /** Once the win has been celebrated, or the player has cut that short. */
  protected abstract afterWin(): void;
  protected abstract changeLevel(offset: 1 | -1): void;
  protected abstract menuItems(): MenuItem[];

  /** The player has been shown a way through the level. */
  protected onHinted(): void {}

  /** Called when the try has changed. `isResting` is true if it will not change again without the player. */
  protected onPlayed(_isResting: boolean): void {}

  /** Whether a hint or a rewind would cost a mark. The player is then told so first. */
  protected get risksUnaided(): boolean {
    return false;
  }

  /** Opens the level's stored solution, or else the solver's latest win, if there is one that may be watched. */
  protected solutionReplay(): MenuItem['open'] {
    return undefined;
  }

  /** A level that teaches keeps its author's line on screen. */
  protected get isLesson(): boolean {
    return false;
  }

  protected get ghost(): Ghost | undefined {
    return this.#ghost?.options === this.#run.attempt.options ? this.#ghost.ghost : undefined;
  }

  protected get run(): CaveRun {
    return this.#run;
  }

  /** Starts a level afresh. */
  protected load(level: Level, options?: StartOptions, ghost?: Ghost): void {
    // A level that is edited reloads under an open hint, which was for the old board.
    this.#hint?.close();
    this.#victory = undefined;
    this.pointer.letGo();
    this.pointer.armSnap(false);
    this.#run = new CaveRun(level, options, () => this.onHinted());
    this.#introducer = this.#createIntroducer();
    this.#ghost = ghost && { ghost, options: this.#run.attempt.options };
    this.relabel(level);
    this.view.trail.show([]);
    this.#stop = 'paused';
    if (!this.screen.isFront || !document.hasFocus()) this.#run.stop();
    this.app.stage.requestFrame();
  }

  /** Updates the level's name and words without disturbing play. */
  protected relabel(level: Level): void {
    this.level.value = level;
    this.options.value = this.#run.attempt.options;
    this.view.setLevel(level, this.#run.moment.position.board());
  }

  protected takeOver(moves: string, help: Help, options?: StartOptions, stop: Stop = 'handedOver'): void {
    this.#victory = undefined;
    this.#run.takeOver(moves, help, options);
    // If the hero is lost, the banner should advise a rewind and not say Paused.
    this.#stop = this.#run.moment.position.outcome === 'lost' ? 'handedOver' : stop;
    this.app.stage.requestFrame();
  }

  help(): VNode {
    return (
      <Manual
        ofLevel={this.#run.engine.manualFor?.(this.#run.level, this.#run.attempt.options)}
        rules={this.#run.level.rules}
        hasLives={this.hasLives}
      />
    );
  }

  textureAt(point: Pick<MouseEvent, 'clientX' | 'clientY'>): TextureName | undefined {
    const [cell, board] = [this.view.cellAt(point), this.view.snapshot.value?.board];
    const texture = cell && board?.looks[indexOfCell(board, cell)]?.texture;
    return texture === 'Empty' ? 'Backdrop' : texture;
  }

  onShow(): void {
    this.view.takeStage((time) => this.#advance(time));
  }

  onFront(): void {
    this.screen.element.focus();
    this.app.stage.requestFrame();
  }

  onLeaveFront(): void {
    this.onWindowBlur();
  }

  onWindowBlur(): void {
    this.#held.clear();
    this.pointer.letGo();
    this.#run.holdSnap(false);
    this.#stop = 'paused';
    this.#run.stop();
    this.onPlayed(true);
    this.app.stage.requestFrame();
  }

  onPress(press: Press): boolean {
    const { action, command, code } = press;
    if (worksEverywhere(action) || action === 'manual') return false;
    if (this.#onLetter(press)) return true;
    // Enter presses a button that Tab has reached, but a key that is bound to the game goes to the game.
    if (action === 'snap') this.#held.set(code, action);
    if (action && action !== 'snap') this.screen.element.focus();
    else if (document.activeElement !== this.screen.element) return false;
    if (press.repeat) return Boolean(action ?? command);
    this.#held.set(code, action);
    this.pointer.letGo();
    this.#run.holdSnap(this.#holds('snap'));
    if (action === 'snap') this.#run.snapInPlace(press.time);
    this.app.stage.requestFrame();
    if (isHeading(action)) this.#steer(press, DIRECTIONS[action]);
    else if (action === 'previous' || action === 'next') this.changeLevel(action === 'next' ? 1 : -1);
    else if (action === 'giveUp') this.giveUp();
    else if (this.hasLives && (action === 'rewind' || action === 'hint')) this.#refuseHelp();
    else if (action === 'rewind') this.#run.startRewind();
    else if (action === 'wholeCave') this.view.toggleWholeCave();
    else if (action === 'pause') this.openMenu();
    else if (action === 'hint') this.openHint();
    else if (command === 'confirm' && this.#victory && (!action || action === 'snap')) this.#moveOn();
    else if (command === 'confirm') this.resume();
    return Boolean(action ?? command);
  }

  /** Z, Ctrl+Z and R, which every puzzle game has. Holding Z takes back one step after another. */
  #onLetter(press: Press): boolean {
    const takesBack = isLetter(press, 'z') || (press.key && chordOf(press.key)) === 'z';
    if (!takesBack && !isLetter(press, 'r')) return false;
    this.screen.element.focus();
    this.pointer.letGo();
    if (takesBack && this.hasLives) this.#refuseHelp();
    else if (takesBack) this.#run.takeBackStep();
    else if (!press.repeat && this.hasLives) this.giveUp();
    else if (!press.repeat) this.pointer.restart();
    this.#stop = 'handedOver';
    this.app.stage.requestFrame();
    return true;
  }

  #refuseHelp(): void {
    this.app.notices.tell('lives', t('A game with lives has no rewind or hints'));
  }

  onRelease(code: string): void {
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

  giveUp(): void {
    this.#run.giveUp();
    this.app.stage.requestFrame();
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
    const isPointing = this.pointer.advance(time);
    for (const moment of this.#run.advance(time, speed)) {
      this.view.announce(snapshotOf(moment), time);
      if (moment.position.outcome === 'won')
        this.#victory = { detail: this.recordWin(attempt.timeline.played.join(''), attempt.help), since: time };
    }
    if (this.#victory && this.#run.activity !== 'stopped' && time - this.#victory.since > CELEBRATION_MS)
      this.#moveOn();
    this.afterTicks();
    const run = this.#run;
    const controls = usesPointer.value ? 'pointer' : keys;
    const line = this.screen.isFront ? this.#introducer.lineAt(run.moment.position, time) : undefined;
    const speaksOfSnap = line?.needsSnap || run.moment.position.awaitsSnap;
    const snapButton = speaksOfSnap && padsInUse().length > 0 ? this.app.settings.value.snapButton : undefined;
    this.view.introduce(line && { ...line, snapKey: usesPointer.value ? undefined : snapKeyName(keys, snapButton) });
    const circumstances = {
      snapButton,
      stop: this.#stop,
      controls,
      victory: this.#victory?.detail,
      risksUnaided: this.risksUnaided,
    } as const;
    const banner = this.screen.isFront ? bannerFor(run, circumstances) : undefined;
    this.options.value = run.attempt.options;
    this.onPlayed(run.activity === 'stopped');
    const stride = this.ghost?.strideAt(run.moment.milliseconds);
    this.view.ghost.value = stride && { ...stride, progress: run.progress };
    this.view.show(snapshotOf(run.moment), run.progress, banner && this.shownBanner(banner));
    return isPointing || run.activity !== 'stopped';
  }

  #moveOn(): void {
    this.#victory = undefined;
    this.afterWin();
  }

  /** A story is no hint, so it always shows. */
  get showsLine(): boolean {
    const always = this.app.settings.value.alwaysShowLine || this.isLesson || this.#run.engine.tellsStories;
    return always || hasReadLine(this.level.value);
  }

  get hasStory(): boolean {
    return this.showsLine && hasLongStory(this.level.value);
  }

  openMenu(): void {
    if (this.#victory) {
      this.#moveOn();
      return;
    }
    const waysOut = (): MenuItem[] =>
      this.hasLives
        ? [{ label: t('Give up'), icon: 'again', leave: () => this.giveUp() }]
        : [
            { label: t('Restart'), icon: 'again', leave: () => this.#run.restart() },
            { label: t('Hint'), icon: 'hint', leave: () => this.openHint() },
          ];
    const story: MenuItem = {
      label: t('Story'),
      icon: 'story',
      isRare: true,
      open: () => <StoryDialog level={this.level.value} />,
    };
    const items = (): MenuItem[] => [...waysOut(), ...(this.hasStory ? [story] : []), ...this.menuItems()];
    this.app.screens.open(<PauseMenu items={items} help={() => this.help()} resume={() => this.resume()} />);
  }

  openHint(): void {
    if (this.#victory) return;
    this.#hint = this.app.screens.open(
      <HintDialog
        run={this.#run}
        level={this.level.value}
        showsLine={this.showsLine}
        risksUnaided={this.risksUnaided}
        view={this.view}
        solutionReplay={() => this.solutionReplay()}
      />,
    );
    this.#stop = 'handedOver';
  }
}
