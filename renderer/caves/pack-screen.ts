import { movesToWin, type Recording, solutionOf } from '../../shared/caves/engines.ts';
import type { Launch } from '../../shared/contract.ts';
import type { LibraryPack } from '../../shared/library.ts';
import { leftOffAt } from '../../shared/saves/bookmark.ts';
import type { Progress, Win } from '../../shared/saves/progress.ts';
import { message } from '../../shared/words/message.ts';
import type { App } from '../app.ts';
import { FilesPage } from '../files/files-page.ts';
import { type Visit, WelcomeDialog } from '../trading/welcome-dialog.ts';
import type { MenuItem } from '../ui/dialog.ts';
import type { Screen } from '../ui/screen.ts';
import { say, t } from '../ui/words.ts';
import { CaveScreen } from './cave-screen.ts';
import { Ending, endingAfter, type Finished } from './ending.ts';
import { LevelSelect } from './level-select.ts';
import { captionOf, type Entry, findAgain, findBookmarked, findLaunched, neighbour, optionsFor } from './navigation.ts';
import type { Help } from './play/cave-run.ts';
import { Ghost } from './play/ghost.ts';
import { bestWin, countSolved, describeWin, keyOf, recordingOf } from './records.ts';
import { ReplayScreen } from './replay-screen.ts';
import { type Result, ResultCard } from './result-card.ts';
import { asWritten } from './translated-packs.ts';

/** How the file of the campaign's first pack begins. */
const FIRST_STEPS = '01-';

export function playCave(app: App, entry: Entry): void {
  app.screens.reset(new PackScreen(app, entry));
}

/** The screen for FILE or --level, if there is anything to play. */
export function launchedCave(app: App, launch: Launch): Screen | undefined {
  const packs = app.packs.value;
  const wanted = findLaunched(packs, launch);
  const entry = wanted ?? findLaunched(packs, { packId: launch.packId });
  if (!entry) return undefined;
  if (!wanted)
    app.notices.warn([
      {
        file: entry.pack.fileName,
        cause: message('noSuchLevel', { number: String(launch.level) }),
        instead: message('startsAtFirstLevel'),
      },
    ]);
  return new PackScreen(app, entry);
}

/** A friend's level. Unless the player has it already, it is in no pack until he keeps it. */
export function visitCave(app: App, entry: Entry, visit: Visit): void {
  const screen = new PackScreen(app, entry, visit);
  app.screens.reset(screen);
  screen.welcome();
}

/** The cave game proper: it goes through the packs, follows their files and keeps the player's progress. */
class PackScreen extends CaveScreen {
  #entry: Entry;
  #visit?: Visit;
  /** Of the win on show. */
  #result?: Result;
  #card?: Screen;
  /** Earned by the win on show. It comes up however the level is left. */
  #ending?: Finished;

  constructor(app: App, entry: Entry, visit?: Visit) {
    super(app, entry.level, captionOf(app.packs.value, entry), optionsFor(entry, app.settings.value.difficulty));
    this.#entry = entry;
    this.#visit = visit;
    this.#arrive();
    app.music.next();
    app.packs.onChange((packs) => this.#onPacksChanged(packs), this.lifetime);
  }

  override onShow(): void {
    this.app.looks.enter(this.#entry.pack.theme);
    super.onShow();
  }

  override reword(): void {
    super.reword();
    this.relabel(this.#entry.level, captionOf(this.app.packs.value, this.#entry));
  }

  welcome(): void {
    const items = [...this.#friendItems(), ...this.#keepItem()];
    this.app.screens.open(
      new WelcomeDialog(this.app, this.#entry.level, this.#visit?.replay, items, () => this.resume()),
    );
  }

  protected override onHinted(): void {
    const { level } = this.#entry;
    if (!this.#progress.levels[keyOf(level)]?.hinted)
      this.app.saves.change('progress', { type: 'hint', key: keyOf(level), name: asWritten(level).name });
  }

  protected override solutionReplay(): MenuItem['open'] {
    const solution = solutionOf(this.#entry.level, this.run.attempt.options);
    return solution && this.#replay(t('The solution'), solution, { rewound: false, hinted: true });
  }

  protected recordWin(moves: string, help: Help): string {
    const { level } = this.#entry;
    const earlier = this.#progress;
    const { score } = this.run.moment.position;
    const win = {
      moves,
      rules: level.rules,
      rulesVersion: this.run.engine.version,
      ...this.run.attempt.options,
      ...(score !== undefined && { score }),
      ...help,
      date: new Date().toISOString(),
    } as Win;
    this.app.saves.change('progress', { type: 'win', key: keyOf(level), name: asWritten(level).name, win });
    this.#result = { level, win, earlier, ghostSeconds: this.ghost?.seconds };
    if (!this.#isGuest) this.#ending = endingAfter(this.app, this.#entry, countSolved(earlier, [level]) === 0);
    // Someone who quits on the result should come back to the next level.
    this.#bookmark(this.#neighbour(1));
    return describeWin(level, win);
  }

  protected afterWin(): void {
    if (!this.#result) return;
    const { win } = this.#result;
    const leave = (): void => (this.#ending ? this.changeLevel(1) : this.close());
    this.#card = new ResultCard(this.app, this.#result, {
      next: () => this.changeLevel(1),
      retry: () => this.#enter({ ...this.#entry, options: this.run.attempt.options }),
      watch: this.#replay(t('Your win'), recordingOf(win), { rewound: true, hinted: win.hinted }),
      others: [...this.#keepItem(), this.#raceItem(), this.#shareItem(win), { label: t('Title screen'), leave }],
    });
    this.app.screens.open(this.#card);
  }

  protected changeLevel(offset: 1 | -1): void {
    this.#enter(this.#neighbour(offset));
    this.app.music.next();
  }

  protected menuItems(): MenuItem[] {
    const { app } = this;
    const { level } = this.#entry;
    const best = bestWin(this.#progress, level, this.run.attempt.options);
    return [
      {
        label: t('Levels'),
        icon: 'levels',
        open: () => new LevelSelect(app, this.#entry, (entry) => playCave(app, entry)),
      },
      ...this.#keepItem(),
      ...this.#friendItems(),
      {
        label: t('Watch your best'),
        icon: 'watch',
        open: best && this.#replay(t('Your best'), recordingOf(best), { rewound: true, hinted: best.hinted }),
      },
      this.#raceItem(),
      { label: t('Watch the solution'), icon: 'solution', open: this.solutionReplay() },
      this.#shareItem(best),
      this.#editItem(),
      { label: t('Your files'), icon: 'files', open: () => new FilesPage(app) },
      { label: t('Title screen'), icon: 'leave', leave: () => this.close() },
    ];
  }

  #editItem(): MenuItem {
    const { app } = this;
    const level = this.run.engine.gridOf?.(this.#entry.level);
    const label = t('Edit a copy');
    if (!level) return { label, icon: 'edit', act: async () => app.notices.tell('level', say(message('noEditor'))) };
    return { label, icon: 'edit', open: async () => (await import('../editor/index.ts')).createEditor(app, level) };
  }

  get #progress(): Progress {
    return this.app.saves.get('progress').value;
  }

  get #isGuest(): boolean {
    return this.#visit !== undefined && !this.app.packs.value.some(({ id }) => id === this.#entry.pack.id);
  }

  #neighbour(offset: 1 | -1): Entry {
    const packs = this.app.packs.value;
    const bookmark = leftOffAt(this.app.saves.get('bookmark').value, this.#progress);
    return (this.#isGuest ? findBookmarked(packs, bookmark) : neighbour(packs, this.#entry, offset)) ?? this.#entry;
  }

  #keepItem(): MenuItem[] {
    const visit = this.#visit;
    return visit && this.#isGuest ? [{ label: t('Keep this level'), icon: 'keep', act: () => visit.keep() }] : [];
  }

  #friendItems(): MenuItem[] {
    const replay = this.#visit?.replay;
    if (!replay) return [];
    return [
      {
        label: t('Watch their replay'),
        icon: 'watch',
        open: this.#replay(t('Your friend’s replay'), replay, { rewound: false, hinted: true }),
      },
      { label: t('Race their ghost'), icon: 'ghost', leave: () => this.#race(replay, true) },
    ];
  }

  #raceItem(): MenuItem {
    const best = bestWin(this.#progress, this.#entry.level, this.run.attempt.options);
    return {
      label: t('Race your best'),
      icon: 'ghost',
      leave: best && (() => this.#race(recordingOf(best), best.hinted)),
    };
  }

  #shareItem(win: Win | undefined): MenuItem {
    const open = async (): Promise<Screen> =>
      (await import('../trading/share-dialog.ts')).ShareDialog.create(this.app, this.#entry, win && recordingOf(win));
    return { label: t('Share'), icon: 'share', open };
  }

  /** `showsTheWay` if following this ghost is no better than following a hint. */
  #race(recording: Recording, showsTheWay: boolean): void {
    const { moves: _, ...options } = recording;
    this.#enter({ ...this.#entry, options }, new Ghost(this.#entry.level, recording));
    if (showsTheWay) this.run.noteHint();
  }

  /** Opens a recording, if it wins. `help` is what taking over from it counts as. */
  #replay(title: string, recording: Recording, help: Help): MenuItem['open'] {
    const { level } = this.#entry;
    const { moves: _, ...options } = recording;
    const moves = movesToWin(level, recording);
    if (!moves) return undefined;
    const takeOver = (played: string): void => {
      this.app.screens.reset(this);
      if (keyOf(level) !== keyOf(this.#entry.level)) return;
      this.takeOver(played, help, options);
      this.#arrive();
    };
    return () => {
      if (help.hinted) this.run.noteHint();
      return new ReplayScreen(this.app, level, title, moves, takeOver, options);
    };
  }

  #enter(entry: Entry, ghost?: Ghost): void {
    this.#card?.close();
    if (keyOf(entry.level) !== keyOf(this.#entry.level)) this.#visit = undefined;
    this.#entry = entry;
    const options = optionsFor(entry, this.app.settings.value.difficulty);
    this.load(entry.level, captionOf(this.app.packs.value, entry), options, ghost);
    this.#arrive();
  }

  /** After a level has been loaded, or taken up again after a win, which had moved the bookmark on. */
  #arrive(): void {
    const entry = this.#entry;
    const ending = this.#ending;
    this.#result = this.#ending = undefined;
    this.isLesson = entry.pack.campaign && entry.pack.fileName.startsWith(FIRST_STEPS);
    this.app.looks.enter(entry.pack.theme);
    if (this.#progress.levels[keyOf(entry.level)]?.hinted) this.run.attempt.help.hinted = true;
    this.#bookmark(entry);
    if (ending) this.app.screens.open(new Ending(this.app, ending, () => this.resume()));
  }

  #bookmark({ pack, level }: Entry): void {
    if (!this.#isGuest)
      this.app.saves.change('bookmark', { key: keyOf(level), pack: pack.fileName, number: level.number });
  }

  /** A level that has gone from the files, or is broken for now, stays in play as it was. */
  #onPacksChanged(packs: LibraryPack[]): void {
    const found = findAgain(packs, this.#entry);
    if (!found) return;
    const entry = { ...this.#entry, ...found };
    if (keyOf(entry.level) === keyOf(this.#entry.level)) {
      this.#entry = entry;
      this.app.looks.enter(entry.pack.theme);
      this.relabel(entry.level, captionOf(packs, entry));
    } else {
      this.#enter(entry);
      // An open pause menu still offers the old board's replays.
      this.app.screens.reword();
      this.app.notices.tell('reload', t('Level reloaded'), t('{file} was edited.', { file: entry.pack.fileName }));
    }
  }
}
