import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { optionsOf } from '../../../shared/caves/engines.ts';
import { Queue } from '../../../shared/queue.ts';
import type { LeftOff } from '../../../shared/saves/bookmark.ts';
import type { Progress, Win } from '../../../shared/saves/progress.ts';
import type { App } from '../../app.ts';
import type { EditorNeeds } from '../../editor/index.tsx';
import type { MenuItem } from '../../menus/menu-button.tsx';
import { onChange } from '../../state/follow.ts';
import { type Visit, WelcomeDialog } from '../../trading/welcome-dialog.tsx';
import type { Screen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { openNeighbour } from '../journey/bonus.ts';
import { loadWorldMap } from '../journey/open-map.tsx';
import { introduceWorld } from '../journey/world-card.tsx';
import { hasWorlds, worldOf } from '../journey/worlds.ts';
import { LevelSelect } from '../levels/level-select.tsx';
import { captionOf, type Entry, findAgain, findBookmarked, optionsFor, type Packs } from '../levels/navigation.ts';
import { asWritten } from '../levels/translated-packs.ts';
import type { Help } from '../play/cave-run.ts';
import { Ghost } from '../play/ghost.ts';
import { attemptFor, Bookmarker, bookmarkOf, leftOffIn } from '../progress/bookmarking.ts';
import { isUnaidedAtStake } from '../progress/marks.tsx';
import { countSolved, describeWin, keyOf, recordingOf } from '../progress/records.ts';
import { storeWin } from '../progress/store-win.ts';
import { CaveGame, type GameNeeds } from './cave-game.tsx';
import { Ending, endingAfter, type Finished } from './ending.tsx';
import { ReplayItems } from './replay-items.tsx';
import { type Result, ResultCard } from './result-card.tsx';

/** How the file of the campaign's first pack begins. */
const FIRST_STEPS = '01-';

export type CaveNeeds = GameNeeds & EditorNeeds & Packs & Pick<App, 'themeAssets' | 'music'>;

/** Straight into the level, with no card for its world. */
export function caveScreen(app: CaveNeeds, entry: Entry): Screen {
  return new PackGame(app, entry).screen;
}

export function playCave(app: CaveNeeds, entry: Entry): void {
  const game = new PackGame(app, entry);
  app.screens.reset(game.screen);
  game.introduceWorld();
}

/** At the bookmark's level, with the try that was under way there, or after the ending that is still due. */
export async function continueCave(app: CaveNeeds, entry: Entry, leftOff: LeftOff | undefined): Promise<void> {
  const won = leftOff?.ending && (await findBookmarked(app, leftOff.ending));
  const game = new PackGame(app, entry, { leftOff });
  app.screens.reset(game.screen);
  game.celebrate(won && endingAfter(app, won, leftOff?.ending?.wasFirstWin === true));
  game.introduceWorld();
}

/** A friend's level. Unless the player has it already, it is in no pack until he keeps it. */
export function visitCave(app: CaveNeeds, entry: Entry, visit: Visit): void {
  const game = new PackGame(app, entry, { visit });
  app.screens.reset(game.screen);
  game.welcome();
}

/** The cave game proper: it goes through the packs, follows their files and keeps the player's progress. */
class PackGame extends CaveGame<CaveNeeds> {
  readonly #bookmarker = new Bookmarker(this.app.saves);
  readonly #current: Signal<Entry>;
  /** Set while a friend's level is played. That never moves the bookmark, even if the player has the level too. */
  #visit?: Visit;
  /** The result of the win that is on screen. */
  #result?: Result;
  #card?: Screen;
  /** The ending that this win has earned. It opens however the player leaves the level. */
  #ending?: Finished;
  /** Finding a level may mean fetching its pack, and each search starts from where the one before it led. */
  readonly #searches = new Queue();

  constructor(app: CaveNeeds, entry: Entry, { visit, leftOff }: { visit?: Visit; leftOff?: LeftOff } = {}) {
    super(app, entry.level, optionsFor(entry, app.settings.value.difficulty));
    const { lifetime } = this.screen;
    this.#current = signal(entry);
    this.#visit = visit;
    this.#arrive(leftOff);
    onChange(
      () => app.settings.value.difficulty,
      (difficulty) => this.#changeDifficulty(difficulty),
      lifetime,
    );
    onChange(
      app.packs,
      () =>
        this.#find(
          () => findAgain(app, this.#entry),
          (found) => this.#onFoundAgain(found),
        ),
      lifetime,
    );
    addEventListener('beforeunload', () => this.onPlayed(true), { signal: lifetime });
    app.music.next();
  }

  get caption(): string {
    return captionOf(this.app.packs.value, this.#entry);
  }

  protected override get isLesson(): boolean {
    return this.#entry.pack.campaign && this.#entry.pack.fileName.startsWith(FIRST_STEPS);
  }

  override onShow(): void {
    this.app.themeAssets.enter(this.#entry.pack.theme);
    super.onShow();
  }

  welcome(): void {
    const items = [...this.#replays(true).ofFriend(this.#visit?.replay), ...this.#keepItem()];
    this.app.screens.open(
      <WelcomeDialog level={this.#entry.level} replay={this.#visit?.replay} items={items} play={() => this.resume()} />,
    );
  }

  celebrate(ending: Finished | undefined): void {
    const goOn = (): void => {
      this.resume();
      this.introduceWorld();
    };
    if (ending) this.app.screens.open(<Ending {...ending} goOn={goOn} others={this.#mapItem()} />);
  }

  /** Nothing happens behind an ending, which calls this as it closes. A try that was paused stays paused. */
  introduceWorld(): void {
    const wasGoing = this.run.activity !== 'stopped';
    if (this.screen.isFront) introduceWorld(this.app, this.#entry.pack, () => wasGoing && this.resume());
  }

  protected override onPlayed(isResting: boolean): void {
    if (!this.#visit) this.#bookmarker.follow(this.run, isResting);
  }

  protected override get risksUnaided(): boolean {
    return isUnaidedAtStake(this.#progress, this.#entry.level);
  }

  protected override onHinted(): void {
    const { level } = this.#entry;
    if (!this.#progress.levels[keyOf(level)]?.hinted)
      this.app.saves.change('progress', { type: 'hint', key: keyOf(level), name: asWritten(level).name });
  }

  protected override solutionReplay(): MenuItem['open'] {
    return this.#replays(true).watchSolution().open;
  }

  protected recordWin(moves: string, help: Help): string {
    const { level } = this.#entry;
    const earlier = this.#progress;
    const win = storeWin(this.app.saves, level, this.run, moves, help);
    this.#result = { level, win, earlier, ghostSeconds: this.ghost?.seconds };
    const wasFirstWin = countSolved(earlier, [level]) === 0;
    if (!this.#isGuest) this.#ending = endingAfter(this.app, this.#entry, wasFirstWin);
    const ending = this.#ending && { ...bookmarkOf(this.#entry), wasFirstWin };
    // Someone who quits on the result should come back to the next level.
    const result = this.#result;
    if (!this.#visit)
      void this.#searches.run(async () => {
        const { entry: next } = await this.#afterThis();
        if (this.#result === result) this.app.saves.change('bookmark', { ...bookmarkOf(next), ending });
      });
    return describeWin(level, win);
  }

  protected afterWin(): void {
    if (!this.#result) return;
    const { win } = this.#result;
    const leave = (): void => (this.#ending ? this.changeLevel(1) : this.screen.close());
    this.#card = this.app.screens.open(
      <ResultCard
        result={this.#result}
        isInCampaign={worldOf(this.#entry.pack) !== undefined}
        next={() => this.#goOn()}
        retry={() => this.#enter({ ...this.#entry, options: this.run.startOptions })}
        watch={this.#replays().watchWin(t('Your win'), win)}
        others={[
          ...this.#keepItem(),
          this.#replays().raceBest(),
          this.#shareItem(win),
          ...(this.#ending || !worldOf(this.#entry.pack) ? [] : this.#mapItem()),
          { label: t('Title screen'), leave },
        ]}
      />,
    );
  }

  /** From a result. Where the next bonus level is locked, the map says what it needs. */
  #goOn(): void {
    if (this.#visit) {
      this.changeLevel(1);
      return;
    }
    this.#find(
      () => this.#afterThis(),
      ({ entry, locked }) => {
        this.#enter(entry);
        this.app.music.next();
        if (locked) void this.screen.openOnce(() => this.#loadMap(locked));
        else this.introduceWorld();
      },
    );
  }

  protected changeLevel(offset: 1 | -1): void {
    // Leaving a friend's level goes back to where the player was.
    const leftOff = leftOffIn(this.app.saves);
    this.#find(
      () => (this.#visit ? findBookmarked(this.app, leftOff) : this.#neighbour(offset)),
      (entry) => {
        const resumed = this.#visit && leftOff;
        this.#visit = undefined;
        this.#enter(entry, { leftOff: resumed });
        this.app.music.next();
      },
    );
  }

  protected menuItems(): MenuItem[] {
    const { app } = this;
    const replays = this.#replays();
    const { best } = replays;
    const rare: MenuItem[] = [
      { label: t('Watch your best'), icon: 'watch', open: replays.watchWin(t('Your best'), best) },
      replays.raceBest(),
      replays.watchSolution(),
      this.#shareItem(best),
      ...this.#editItem(),
    ];
    return [
      ...this.#mapItem(),
      {
        label: t('Levels'),
        icon: 'levels',
        open: () => <LevelSelect current={this.#entry} play={(entry) => playCave(app, entry)} />,
      },
      ...this.#keepItem(),
      ...replays.ofFriend(this.#visit?.replay),
      ...rare.map((item) => ({ ...item, isRare: true })),

      { label: t('Title screen'), icon: 'leave', leave: () => this.screen.close() },
    ];
  }

  #mapItem(): MenuItem[] {
    const open = (): Promise<VNode> => this.#loadMap(this.#entry);
    return hasWorlds(this.app.packs.value) ? [{ label: t('World map'), icon: 'map', open }] : [];
  }

  #loadMap(current: Entry): Promise<VNode> {
    return loadWorldMap(this.app, current, (entry) => playCave(this.app, entry));
  }

  #editItem(): MenuItem[] {
    const [app, entry] = [this.app, this.#entry];
    const open: MenuItem['open'] = async () => (await import('../../editor/index.tsx')).createEditor(app, entry);
    return this.run.engine.loadEditor ? [{ label: t('Edit a copy'), icon: 'edit', open }] : [];
  }

  get #progress(): Progress {
    return this.app.saves.get('progress').value;
  }

  get #isGuest(): boolean {
    return this.#visit !== undefined && !this.app.packs.value.some(({ id }) => id === this.#entry.pack.id);
  }

  get #entry(): Entry {
    return this.#current.value;
  }

  #changeDifficulty(difficulty: number): void {
    this.#current.value = { ...this.#entry, options: undefined };
    this.run.startOptions = optionsFor(this.#entry, difficulty) ?? {};
  }

  async #neighbour(offset: 1 | -1): Promise<Entry> {
    return (await openNeighbour(this.app, this.#progress, this.#entry, offset)).entry ?? this.#entry;
  }

  /** Where a win leads. Someone who has caught up with the locks stays among the bonus levels. */
  async #afterThis(): Promise<{ entry: Entry; locked?: Entry }> {
    const { entry = this.#entry, passed } = await openNeighbour(this.app, this.#progress, this.#entry, 1);
    return passed?.pack.id === this.#entry.pack.id ? { entry: this.#entry, locked: passed } : { entry };
  }

  #find<Found>(search: () => Promise<Found | undefined>, onFound: (found: Found) => void): void {
    void this.#searches.run(async () => {
      const found = await search();
      if (found && !this.screen.lifetime.aborted) onFound(found);
    });
  }

  #keepItem(): MenuItem[] {
    const visit = this.#visit;
    return visit && this.#isGuest ? [{ label: t('Keep this level'), icon: 'keep', act: () => visit.keep() }] : [];
  }

  #shareItem(win: Win | undefined): MenuItem {
    const open = async (): Promise<VNode> =>
      (await import('../../trading/share-dialog.tsx')).shareDialog(this.app.host, this.#entry, win && recordingOf(win));
    return { label: t('Share'), icon: 'share', open };
  }

  #replays(isAnnounced = false): ReplayItems {
    const { run } = this;
    /** False if the level's file has changed meanwhile. */
    const comeBack = (): boolean => {
      this.app.screens.reset(this.screen);
      return keyOf(run.level) === keyOf(this.#entry.level);
    };
    return new ReplayItems(
      this.app,
      {
        run,
        takeOver: (moves, help, options) => {
          if (!comeBack()) return;
          this.takeOver(moves, help, options);
          this.#arrive();
          this.#tellOfOtherDifficulty();
        },
        race: (rival, showsTheWay) => {
          if (!comeBack()) return;
          this.#enter({ ...this.#entry, options: optionsOf(rival) }, { ghost: new Ghost(rival) });
          if (showsTheWay) this.run.noteHint();
        },
      },
      isAnnounced,
    );
  }

  #tellOfOtherDifficulty(): void {
    const [{ difficulty }, { difficulty: chosen }] = [this.run.attempt.options, this.run.startOptions];
    if (!difficulty || !chosen || difficulty === chosen) return;
    const title = t('This try is at difficulty {difficulty}', { difficulty });
    this.app.notices.tell('difficulty', title, t('A restart goes back to {chosen}.', { chosen }));
  }

  #enter(entry: Entry, { ghost, leftOff }: { ghost?: Ghost; leftOff?: LeftOff } = {}): void {
    this.#card?.close();
    if (this.#visit && keyOf(entry.level) !== keyOf(this.#entry.level)) this.#visit = { keep: this.#visit.keep };
    this.#current.value = entry;
    const options = optionsFor(entry, this.app.settings.value.difficulty);
    this.load(entry.level, options, ghost);
    this.#arrive(leftOff);
  }

  /** Call after loading a level, or after going back into it from a win, which had moved the bookmark on. */
  #arrive(leftOff?: LeftOff): void {
    const entry = this.#entry;
    const ending = this.#ending;
    this.#result = this.#ending = undefined;

    this.app.themeAssets.enter(entry.pack.theme);
    const attempt = attemptFor(this.run, leftOff);
    if (attempt) {
      this.takeOver(attempt.moves, { rewound: attempt.rewound, hinted: attempt.hinted }, optionsOf(attempt), 'paused');
      this.#tellOfOtherDifficulty();
    }
    if (this.#progress.levels[keyOf(entry.level)]?.hinted) this.run.attempt.help.hinted = true;
    if (!this.#visit) this.#bookmarker.arrive(entry, this.run);
    this.celebrate(ending);
  }

  /** A level that has gone from the files, or is broken for now, stays in play as it was. */
  #onFoundAgain(found: Entry): void {
    const entry = { ...this.#entry, ...found };
    if (keyOf(entry.level) === keyOf(this.#entry.level)) {
      this.#current.value = entry;
      this.app.themeAssets.enter(entry.pack.theme);
      this.relabel(entry.level);
    } else {
      this.#enter(entry);

      this.app.notices.tell('reload', t('Level reloaded'), t('{file} was edited.', { file: entry.pack.fileName }));
    }
  }
}
