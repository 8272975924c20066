import { computed } from '@preact/signals';
import type { SavedChanges } from '../../shared/saves/documents.ts';
import { allPlayers, currentPlayer, type Player, type Players, presentPlayers } from '../../shared/saves/players.ts';
import type { App } from '../app.ts';
import { onChange } from '../state/follow.ts';
import type { Saves } from '../state/saves.ts';
import { CloseButton, Dialog } from '../ui/dialog.tsx';
import { t } from '../ui/words.ts';

/** In the storage that outlasts a reload of the page, but not the window. */
const ASKED = 'hasAskedWhoPlays';

export function nameOf({ id, name }: Player, stored: Players): string {
  return name || t('Player {number}', { number: allPlayers(stored).findIndex((other) => other.id === id) + 1 });
}

export function changePlayers(saves: Saves, change: SavedChanges['players']): void {
  sessionStorage.setItem(ASKED, 'yes');
  saves.change('players', change);
}

/**
 * Reloads the page when another player's files come into use, so that nothing of one player's is left for the next.
 * That happens when a player is chosen, or when a locked players.json can be read at last.
 */
export function restartOnChangeOfPlayer(app: Pick<App, 'saves' | 'screens' | 'problems'>): void {
  const player = computed(() => currentPlayer(app.saves.get('players').value));
  onChange(
    () => `${player.value.id} ${player.value.games}`,
    async () => {
      document.body.inert = true;
      // A cave saves as it closes, and that must arrive while the host still has its player's files open.
      app.screens.reset();
      await app.saves.settled();
      app.problems.handOn();
      location.reload();
    },
  );
}

/** Once a launch, and only where several people play. */
export function askWhoPlays({ saves, screens }: Pick<App, 'saves' | 'screens'>): void {
  const stored = saves.get('players').value;
  if (presentPlayers(stored).length < 2 || sessionStorage.getItem(ASKED)) return;
  sessionStorage.setItem(ASKED, 'yes');
  screens.open(
    <Dialog title={t('Who is playing?')} class="question who-plays">
      <div class="menu">
        {presentPlayers(stored).map((player) => (
          <CloseButton
            label={nameOf(player, stored)}
            key={player.id}
            data-first-focus={player.id === currentPlayer(stored).id}
            onClosed={() => changePlayers(saves, { current: player.id })}
          />
        ))}
      </div>
    </Dialog>,
  );
}
