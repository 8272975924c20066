import type { StartOptions } from '../../shared/caves/engine.ts';
import { movesToWin, type Recording } from '../../shared/caves/engines.ts';
import type { Launch } from '../../shared/contract.ts';
import type { LibraryPack } from '../../shared/library.ts';
import { message } from '../../shared/words/message.ts';
import type { App } from '../app.ts';
import { FilesPage } from '../files/files-page.ts';
import type { MenuItem } from '../menus/pause-menu.ts';
import type { Screen } from '../ui/screen.ts';
import { t } from '../ui/words.ts';
import { CaveScreen } from './cave-screen.ts';
import { Ending, endingAfter, type Finished } from './ending.ts';
import { LevelSelect } from './level-select.ts';
import { captionOf, type Entry, findAgain, findLaunched, neighbour } from './navigation.ts';
import type { Help } from './play/cave-run.ts';
import { bestWin, describeWin, formatTime, keyOf, recordingOf, timeOf } from './records.ts';
import { ReplayScreen } from './replay-screen.ts';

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

/** The cave game proper: it goes through the packs, follows their files and keeps the player's progress. */
class PackScreen extends CaveScreen {
  #entry: Entry;
  /** Earned by the win on show. It comes up however the level is left. */
  #ending?: Finished;

  constructor(app: App, entry: Entry) {
    super(app, entry.level, captionOf(app.packs.value, entry), entry.options);
    this.#entry = entry;
    this.#bookmark(entry);
    app.looks.enter(entry.pack.theme);
    app.music.next();
    app.packs.onChange((packs) => this.#onPacksChanged(packs), this.lifetime);
  }

  protected recordWin(moves: string, help: Help): string {
    const { level } = this.#entry;
    const best = bestWin(this.app.saves.get('progress').value, level);
    const win = {
      moves,
      rules: level.rules,
      rulesVersion: this.run.engine.version,
      ...this.run.attempt.options,
      ...help,
      date: new Date().toISOString(),
    };
    this.app.saves.change('progress', { type: 'win', key: keyOf(level), name: level.name, win });
    this.#ending = endingAfter(this.app, this.#entry, !best);
    // Someone who quits during the celebration should come back to the next level.
    this.#bookmark(neighbour(this.app.packs.value, this.#entry, 1) ?? this.#entry);
    const record = describeWin(level, win);
    if (!best) return record;
    return timeOf(level, win) < timeOf(level, best)
      ? t('{record} · a new best', { record })
      : t('{record} · best {time}', { record, time: formatTime(timeOf(level, best)) });
  }

  protected override get hasEndingDue(): boolean {
    return this.#ending !== undefined;
  }

  protected afterWin(): void {
    this.changeLevel(1);
  }

  /** A win has moved the bookmark on, so playing the level again must bring it back. */
  protected override restart(): void {
    super.restart();
    this.#bookmark(this.#entry);
  }

  protected override takeOver(moves: string, help: Help, options?: StartOptions): void {
    super.takeOver(moves, help, options);
    this.#bookmark(this.#entry);
  }

  protected changeLevel(offset: 1 | -1): void {
    this.#enter(neighbour(this.app.packs.value, this.#entry, offset) ?? this.#entry);
    this.app.music.next();
  }

  protected menuItems(): MenuItem[] {
    const { app } = this;
    const { level } = this.#entry;
    const best = bestWin(app.saves.get('progress').value, level);
    const edit = async (): Promise<Screen> => (await import('../editor/index.ts')).createEditor(app, level);
    return [
      { label: t('Levels'), open: () => new LevelSelect(app, this.#entry, (entry) => playCave(app, entry)) },
      {
        label: t('Watch your best'),
        open: best && this.#replay(t('Your best'), recordingOf(best), { rewound: true, hinted: best.hinted }),
      },
      {
        label: t('Watch the solution'),
        open: this.#replay(t('The solution'), { moves: level.solution ?? '' }, { rewound: false, hinted: true }),
      },
      { label: t('Edit a copy'), open: this.run.engine.hasEditor ? edit : undefined },
      { label: t('Your files'), open: () => new FilesPage(app) },
      { label: t('Title screen'), leave: () => this.close() },
    ];
  }

  /** Opens a recording, if it wins. `help` is what taking over from it counts as. */
  #replay(title: string, recording: Recording, help: Help): MenuItem['open'] {
    const { level } = this.#entry;
    const { moves: _, ...options } = recording;
    const moves = movesToWin(level, recording);
    if (!moves) return undefined;
    const takeOver = (played: string): void => {
      this.app.screens.reset(this);
      if (keyOf(level) === keyOf(this.#entry.level)) this.takeOver(played, help, options);
    };
    return () => {
      this.run.attempt.help.hinted ||= help.hinted;
      return new ReplayScreen(this.app, level, title, moves, takeOver, options);
    };
  }

  #enter(entry: Entry): void {
    this.#entry = entry;
    this.app.looks.enter(entry.pack.theme);
    this.load(entry.level, captionOf(this.app.packs.value, entry), entry.options);
    this.#bookmark(entry);
    const ending = this.#ending;
    this.#ending = undefined;
    if (ending) this.app.screens.open(new Ending(this.app, ending, () => this.run.resume()));
  }

  #bookmark({ pack, level }: Entry): void {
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
      this.app.notices.tell('reload', t('Level reloaded'), t('{file} was edited.', { file: entry.pack.fileName }));
    }
  }
}
