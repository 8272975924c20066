import type { SavedChanges } from '../../shared/saves/documents.ts';
import { allPlayers, currentPlayer, type Player, type Players, presentPlayers } from '../../shared/saves/players.ts';
import type { App } from '../app.ts';
import { Dialog } from '../ui/dialog.ts';
import { h } from '../ui/dom.ts';
import { t } from '../ui/words.ts';

/** In the storage that outlasts a reload of the page, but not the window. */
const ASKED = 'hasAskedWhoPlays';

export function nameOf({ id, name }: Player, stored: Players): string {
  return name || t('Player {number}', { number: allPlayers(stored).findIndex((other) => other.id === id) + 1 });
}

export function changePlayers(app: App, change: SavedChanges['players']): void {
  sessionStorage.setItem(ASKED, 'yes');
  app.saves.change('players', change);
}

/**
 * Whenever other files come into use, the page starts again, so that nothing of one player's is left for the next. That
 * may be the player's own doing, or a players.json that can be read at last.
 */
export function restartOnChangeOfPlayer(app: App): void {
  const players = app.saves.get('players');
  const filesOf = (stored: Players): string => `${currentPlayer(stored).id} ${currentPlayer(stored).games}`;
  players.select(filesOf).onChange(async () => {
    document.body.inert = true;
    // A cave saves as it closes, and that must arrive while the host still has its player's files open.
    app.screens.reset();
    await app.saves.settled();
    app.problems.handOn();
    location.reload();
  });
}

/** Once a launch, and only where several people play. */
export function askWhoPlays(app: App): void {
  const players = presentPlayers(app.saves.get('players').value);
  if (players.length < 2 || sessionStorage.getItem(ASKED)) return;
  sessionStorage.setItem(ASKED, 'yes');
  app.screens.open(new WhoPlays(app, players));
}

class WhoPlays extends Dialog {
  constructor(app: App, players: Player[]) {
    super(app, t('Who is playing?'), 'question who-plays');
    const stored = app.saves.get('players').value;
    const current = currentPlayer(stored);
    const buttons = players.map((player) =>
      this.exit(nameOf(player, stored), () => changePlayers(app, { current: player.id }), {
        'data-first-focus': player.id === current.id,
      }),
    );
    this.panel.append(h('div', { class: 'menu' }, ...buttons));
  }
}
