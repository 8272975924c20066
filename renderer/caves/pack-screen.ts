import { RULE_SETS, winningPart } from '../../shared/caves/play.ts';
import type { Launch } from '../../shared/contract.ts';
import type { LibraryPack } from '../../shared/library.ts';
import type { App } from '../app.ts';
import { FilesPage } from '../menus/files-page.ts';
import type { MenuItem } from '../menus/pause-menu.ts';
import type { Screen } from '../ui/screen.ts';
import { CaveScreen } from './cave-screen.ts';
import { Ending, endingAfter } from './ending.ts';
import { LevelSelect } from './level-select.ts';
import { captionOf, type Entry, findAgain, findLaunched, neighbour } from './navigation.ts';
import type { Help } from './play/attempt.ts';
import { bestWin, describeHelp, formatTime, keyOf, secondsOf } from './records.ts';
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
        cause: `There is no playable level ${launch.level}.`,
        instead: 'The game starts at the first.',
      },
    ]);
  return new PackScreen(app, entry);
}

/** The cave game proper: it goes through the packs, follows their files and keeps the player's progress. */
class PackScreen extends CaveScreen {
  #entry: Entry;
  #wasFirstWin = false;

  constructor(app: App, entry: Entry) {
    super(app, entry.level, captionOf(entry));
    this.#entry = entry;
    this.#bookmark(entry);
    app.music.next();
    app.packs.onChange((packs) => this.#onPacksChanged(packs), this.lifetime);
  }

  protected recordWin(moves: string, help: Help): string {
    const { level } = this.#entry;
    const best = bestWin(this.app.saves.get('progress').value, level);
    const win = {
      moves,
      rules: level.rules,
      rulesVersion: RULE_SETS[level.rules].version,
      ...help,
      date: new Date().toISOString(),
    };
    this.#wasFirstWin = !best;
    this.app.saves.change('progress', { type: 'win', key: keyOf(level), name: level.name, win });
    // Someone who quits during the celebration should come back to the next level.
    this.#bookmark(neighbour(this.app.packs.value, this.#entry, 1) ?? this.#entry);
    const result = `${formatTime(secondsOf(win))}, ${describeHelp(win)}`;
    if (!best) return result;
    return secondsOf(win) < secondsOf(best)
      ? `${result} · a new best`
      : `${result} · best ${formatTime(secondsOf(best))}`;
  }

  protected afterWin(): void {
    const ending = endingAfter(this.app, this.#entry, this.#wasFirstWin);
    this.changeLevel(1);
    if (ending) this.app.screens.open(new Ending(this.app, ending, () => this.run.resume()));
  }

  protected changeLevel(offset: 1 | -1): void {
    this.#enter(neighbour(this.app.packs.value, this.#entry, offset) ?? this.#entry);
    this.app.music.next();
  }

  protected menuItems(): MenuItem[] {
    const { app } = this;
    const { level } = this.#entry;
    const best = bestWin(app.saves.get('progress').value, level);
    return [
      { label: 'Levels', open: () => new LevelSelect(app, this.#entry) },
      this.#replayItem('Your best', best?.moves, { rewound: true, hinted: best?.hinted ?? false }),
      this.#replayItem('The solution', level.solution, { rewound: false, hinted: true }),
      { label: 'Edit a copy', open: async () => (await import('../editor/index.ts')).createEditor(app, level) },
      { label: 'Your files', open: () => new FilesPage(app) },
      { label: 'Title screen', leave: () => this.close() },
    ];
  }

  /** `help` is what taking over from this replay counts as. */
  #replayItem(title: string, stored: string | undefined, help: Help): MenuItem {
    const { level } = this.#entry;
    const label = `Watch ${title.toLowerCase()}`;
    const moves = winningPart(level, stored);
    if (!moves) return { label };
    const takeOver = (played: string): void => {
      this.app.screens.reset(this);
      if (keyOf(level) === keyOf(this.#entry.level)) this.takeOver(played, help);
    };
    return {
      label,
      open: () => {
        this.run.attempt.help.hinted ||= help.hinted;
        return new ReplayScreen(this.app, level, title, moves, takeOver);
      },
    };
  }

  #enter(entry: Entry): void {
    this.#entry = entry;
    this.load(entry.level, captionOf(entry));
    this.#bookmark(entry);
  }

  #bookmark({ pack, level }: Entry): void {
    this.app.saves.change('progress', {
      type: 'bookmark',
      bookmark: { key: keyOf(level), pack: pack.fileName, number: level.number },
    });
  }

  /** A level that has gone from the files, or is broken for now, stays in play as it was. */
  #onPacksChanged(packs: LibraryPack[]): void {
    const entry = findAgain(packs, this.#entry);
    if (!entry) return;
    if (keyOf(entry.level) === keyOf(this.#entry.level)) {
      this.#entry = entry;
      this.relabel(entry.level, captionOf(entry));
    } else {
      this.#enter(entry);
      this.app.notices.tell('reload', 'Level reloaded', `${entry.pack.fileName} was edited.`);
    }
  }
}
