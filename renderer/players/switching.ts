import type { SavedChanges } from '../../shared/saves/documents.ts';
import { currentPlayer, type Player, presentPlayers } from '../../shared/saves/players.ts';
import type { App } from '../app.ts';
import { Dialog } from '../ui/dialog.ts';
import { h } from '../ui/dom.ts';
import { t } from '../ui/words.ts';

/** In the storage that outlasts a reload of the page, but not the window. */
const ASKED = 'hasAskedWhoPlays';

export function nameOf({ name }: Player): string {
  return name || t('Player 1');
}

/** If it changes whose files are in use, the page starts again, so that nothing of one player's is left for the next. */
export async function changePlayers(app: App, change: SavedChanges['players']): Promise<void> {
  const players = app.saves.get('players');
  const before = currentPlayer(players.value);
  const stored = app.saves.change('players', change);
  const after = currentPlayer(players.value);
  sessionStorage.setItem(ASKED, 'yes');
  if (after.id === before.id && after.games === before.games) return;
  document.body.inert = true;
  await stored;
  app.problems.handOn();
  location.reload();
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
    const current = currentPlayer(app.saves.get('players').value);
    const buttons = players.map((player) =>
      this.exit(nameOf(player), () => void changePlayers(app, { current: player.id }), {
        'data-first-focus': player.id === current.id,
      }),
    );
    this.panel.append(h('div', { class: 'menu' }, ...buttons));
  }
}
