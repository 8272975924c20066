import { type Signal, signal } from '@preact/signals';
import type { Counter } from '../../../shared/caves/appearance.ts';
import type { StartOptions } from '../../../shared/caves/engine.ts';
import {
  afterLoss,
  afterWin,
  caveAt,
  isIntermission,
  type SetCave,
  type Standing,
  withPoints,
} from '../../../shared/caves/set-game.ts';
import type { HighScore } from '../../../shared/saves/high-scores.ts';
import type { SavedSetGame } from '../../../shared/saves/set-games.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import type { App } from '../../app.ts';
import { usesPointer } from '../../input/pointer-use.ts';
import type { MenuItem } from '../../menus/menu-button.tsx';
import { ask } from '../../ui/dialog.tsx';
import { t } from '../../ui/words.ts';
import { captionOf, optionsFor } from '../levels/navigation.ts';
import { notePlayed } from '../library/saved-packs.ts';
import type { Attempt, Help } from '../play/cave-run.ts';
import { bookmarkOf } from '../progress/bookmarking.ts';
import { keyOf } from '../progress/records.ts';
import { storeWin } from '../progress/store-win.ts';
import { CaveGame } from '../screens/cave-game.tsx';
import type { BannerWords } from '../view/banner.tsx';
import { RoundDialog } from './round-dialog.tsx';
import type { SetSaves } from './set-saves.ts';
import { pointsIn } from './words.ts';

/** A game that is killed loses no more play than this. A win or a loss is saved at once. */
const SAVE_EVERY_MS = 500;

/** Plays a set as one game, with lives and a running score. */
export class SetGame extends CaveGame<App> {
  readonly #saved: SetSaves;
  readonly #game: SavedSetGame;
  readonly #onOver: (result: HighScore) => void;
  /** As it was when the try on screen began. */
  readonly #standing: Signal<Standing>;
  /** Set from the moment that the try on screen is won or lost. What it led to has been saved by then. */
  readonly #ended = signal<{ attempt: Attempt; next: Standing; result?: HighScore } | undefined>(undefined);
  #lastSave = { time: -Infinity, ticks: -1 };
  #livesSeen: number;

  constructor(app: App, saved: SetSaves, game: SavedSetGame, onOver: (result: HighScore) => void) {
    const [cave, attempt] = [caveAt(saved.set, game.standing), saved.attemptIn(game)];
    super(app, cave, optionsAt(saved, game.standing, attempt?.seed));
    this.#saved = saved;
    this.#game = game;
    this.#onOver = onOver;
    this.#standing = signal<Standing>(game.standing);
    if (attempt?.moves) this.takeOver(attempt.moves, { rewound: false, hinted: false }, undefined, 'paused');
    this.#livesSeen = this.#now.lives;
    this.onPlayed(true);
    addEventListener('beforeunload', () => this.onPlayed(true), { signal: this.screen.lifetime });
    app.music.next();
  }

  get caption(): string {
    const { round } = this.#standing.value;
    const caption = captionOf(this.app.packs.value, { pack: this.#saved.pack, level: this.#cave });
    return round > 1 ? `${t('Round {round}', { round })} · ${caption}` : caption;
  }

  override get hasLives(): boolean {
    return true;
  }

  override onShow(): void {
    this.app.themeAssets.enter(this.#saved.pack.theme);
    super.onShow();
  }

  override shownCounters(counters: readonly Counter[]): readonly Counter[] {
    const { lives, score } = this.#now;
    return [
      { name: phrase('Lives'), icon: 'Player', value: lives },
      ...counters.map((counter) => (counter.name === phrase('Score') ? { ...counter, value: score } : counter)),
    ];
  }

  /** It asks first, because the key for it is also the one that people press to leave. */
  override async giveUp(): Promise<void> {
    if (this.run.moment.position.outcome !== 'playing') return super.giveUp();
    const choices = { stay: t('Keep playing'), giveUp: t('Give up') };
    if ((await ask(this.app.screens, t('Give up this try?'), this.#costOfGivingUp, choices)) !== 'giveUp') return;
    super.giveUp();
    this.onPlayed(true);
  }

  protected override shownBanner(usual: BannerWords): BannerWords {
    const { lives } = this.#now;
    const isBonus = isIntermission(this.#cave);
    if (usual.kind === 'lost') {
      const left =
        lives > 0
          ? t('{lives, plural, one {# life left} other {# lives left}}', { lives })
          : t('That was your last life');
      const title = this.run.moment.gaveUp ? t('You gave up') : usual.title;
      return { kind: 'lost', title, detail: isBonus ? t('A bonus cave costs no life') : left };
    }
    if (usual.kind === 'warning') {
      const detail = usesPointer.value
        ? t('This try cannot be won')
        : t('This try cannot be won. Press {key} to give up', { key: this.app.keyFor('giveUp') });
      return { ...usual, detail };
    }
    return isBonus && this.run.isReady
      ? { ...usual, detail: t('A bonus cave has one try, and costs no life.') }
      : usual;
  }

  protected override onPlayed(isResting: boolean): void {
    if (this.#ended.peek()) return;
    const { moment, attempt, engine } = this.run;
    const { outcome, tick: ticks } = moment.position;
    const time = performance.now();
    if (outcome !== 'playing') this.#settle();
    else if (ticks !== this.#lastSave.ticks && (isResting || time - this.#lastSave.time >= SAVE_EVERY_MS)) {
      this.#lastSave = { time, ticks };
      const moves = attempt.timeline.played.join('');
      this.#keep(this.#standing.peek(), { moves, rulesVersion: engine.version, seed: attempt.options.seed ?? 0 });
    }
  }

  protected override afterTicks(): void {
    const ended = this.#ended.peek();
    // The run restarts by itself, once it has shown how the try was lost.
    if (ended && ended.attempt !== this.run.attempt) this.#goOn();
    const { lives } = this.#now;
    if (lives > this.#livesSeen) this.app.effects.play('Fanfare');
    this.#livesSeen = lives;
  }

  protected recordWin(moves: string, help: Help): string {
    const { saves } = this.app;
    // A hint that was had outside this game still counts against the next win.
    const hinted = saves.get('progress').value.levels[keyOf(this.#cave)]?.hinted === true;
    storeWin(saves, this.#cave, this.run, moves, { ...help, hinted });
    this.#settle();
    const [before, now] = [this.#standing.value, this.#now];
    const points = pointsIn(now.score - before.score);
    return now.lives > before.lives
      ? t('{points}, and {count, plural, one {an extra life} other {# extra lives}}', {
          points,
          count: now.lives - before.lives,
        })
      : points;
  }

  protected afterWin(): void {
    this.#goOn();
  }

  /** The caves come in the set's order. */
  protected changeLevel(): void {}

  protected menuItems(): MenuItem[] {
    return [
      { label: t('End the game'), icon: 'scores', leave: () => void this.#askToEnd() },
      { label: t('Save and leave'), icon: 'leave', leave: () => this.screen.close() },
    ];
  }

  get #cave(): SetCave {
    return caveAt(this.#saved.set, this.#standing.value);
  }

  get #points(): number {
    return this.run.moment.position.score ?? 0;
  }

  /** With all that the try on screen has brought. */
  get #now(): Standing {
    return this.#ended.value?.next ?? withPoints(this.#saved.set, this.#standing.value, this.#points);
  }

  get #costOfGivingUp(): string {
    if (isIntermission(this.#cave)) return t('A bonus cave has one try, and costs no life.');
    const { lives } = this.#now;
    return lives > 1
      ? t('It costs a life. You have {lives}.', { lives })
      : t('It costs your last life, and ends the game.');
  }

  /** Saves what a win or a loss leads to before it is shown, so that leaving now changes nothing. */
  #settle(): void {
    const { attempt, moment, engine } = this.run;
    const before = this.#standing.peek();
    const next = (moment.position.outcome === 'won' ? afterWin : afterLoss)(this.#saved.set, before, this.#points);
    const result = next.lives === 0 ? this.#saved.end(this.#game, next) : undefined;
    const again = { moves: '', rulesVersion: engine.version, seed: attempt.options.seed ?? 0 };
    if (!result) this.#keep(next, isSameVisit(before, next) ? again : undefined);
    this.#ended.value = { attempt, next, result };
  }

  #keep(standing: Standing, attempt: SavedSetGame['attempt']): void {
    this.#saved.keep({ ...this.#game, standing: { ...this.#game.standing, ...standing }, attempt });
    const { saves } = this.app;
    const bookmark = bookmarkOf({ pack: this.#saved.pack, level: caveAt(this.#saved.set, standing) });
    notePlayed(saves, this.#saved.pack);
    const stored = saves.get('bookmark').peek().cave;
    const isThere = stored?.withLives && Object.entries(bookmark).every(([name, value]) => stored[name] === value);
    if (!isThere) saves.change('bookmark', { ...bookmark, withLives: true });
  }

  #goOn(): void {
    const [before, ended] = [this.#standing.value, this.#ended.value];
    if (!ended) return;
    const { next, result } = ended;
    if (result) return void this.#onOver(result);
    this.#standing.value = next;
    this.#ended.value = undefined;
    this.#lastSave.ticks = -1;
    if (isSameVisit(before, next)) return;
    this.load(this.#cave, optionsAt(this.#saved, next));
    this.app.music.next();
    if (next.round === before.round) return;
    const isHarder = next.difficulty > before.difficulty;
    this.app.screens.open(
      <RoundDialog standing={next} isHarder={isHarder} playOn={() => this.resume()} end={() => this.#end()} />,
    );
  }

  async #askToEnd(): Promise<void> {
    const text = t('Your score counts: {points}.', { points: pointsIn(this.#now.score) });
    const choices = { stay: t('Keep playing'), end: t('End the game') };
    if ((await ask(this.app.screens, t('End the game?'), text, choices)) === 'end') this.#end();
  }

  #end(): void {
    const next = this.#now;
    const result = this.#ended.value?.result ?? this.#saved.end(this.#game, next);
    this.#ended.value = { attempt: this.run.attempt, next, result };
    this.#onOver(result);
  }
}

/** A seed that was saved is used again, so that leaving does not deal another random board. */
function optionsAt({ pack, set }: SetSaves, standing: Standing, seed?: number): StartOptions | undefined {
  const { difficulty } = standing;
  return seed === undefined ? optionsFor({ pack, level: caveAt(set, standing) }, difficulty) : { difficulty, seed };
}

function isSameVisit(a: Standing, b: Standing): boolean {
  return a.cave === b.cave && a.round === b.round;
}
