import '../styles/players-page.css';
import type { VNode } from 'preact';
import {
  allPlayers,
  currentPlayer,
  type Player,
  type Players,
  presentPlayers,
  withGames,
} from '../../shared/saves/players.ts';
import { useApp } from '../app.ts';
import { TextureIcon } from '../menus/texture-icon.tsx';
import { Button } from '../ui/controls.tsx';
import { CloseButton } from '../ui/dialog.tsx';
import { Page } from '../ui/page.tsx';
import { t } from '../ui/words.ts';
import { PlayerEdits } from './player-edits.ts';
import { changePlayers, nameOf } from './switching.tsx';

/** Everyone who plays here, and a way back from each change to them. */
export function PlayersPage(): VNode {
  const { saves, screens } = useApp();
  const edits = new PlayerEdits({ saves, screens });
  const stored = saves.get('players').value;
  const present = presentPlayers(stored);
  const undoings = allPlayers(stored).flatMap((player) => undoingsFor(player, stored));

  function card(player: Player): VNode {
    const [name, isPlaying] = [nameOf(player, stored), player.id === currentPlayer(stored).id];
    return (
      <div key={player.id} class="player card" role="group" aria-label={name}>
        <CloseButton
          class="portrait"
          aria-current={isPlaying || undefined}
          data-first-focus={isPlaying}
          onClosed={() => changePlayers(saves, { current: player.id })}
        >
          <TextureIcon name="Player" pose={isPlaying ? 'PlayerWin' : undefined} />
          <span class="name">{name}</span>
          {isPlaying && <small>{t('Playing now')}</small>}
        </CloseButton>
        <Button label={t('Rename')} onClick={() => edits.rename(player)} />
        <Button label={t('Reset')} onClick={() => edits.reset(player)} />
        <Button label={t('Remove')} disabled={present.length < 2} onClick={() => edits.remove(player)} />
      </div>
    );
  }

  const add = <Button label={t('Add a player')} class="primary" onClick={() => edits.add()} />;
  return (
    <Page title={t('Players')} class="players" tools={add}>
      <p class="muted">{t('Each player has their own progress, records, bubble games, keys and settings.')}</p>
      <div class="roster">{present.map(card)}</div>
      {undoings.length > 0 && <h2>{t('Undo')}</h2>}
      {undoings.map(([label, undone]) => (
        <Button key={label} class="row" data-single-click onClick={() => edits.restore(undone())}>
          <span>{label}</span>
        </Button>
      ))}
    </Page>
  );
}

function undoingsFor(player: Player, stored: Players): [label: string, undone: () => Player][] {
  const name = nameOf(player, stored);
  if (player.removed) return [[t('Bring back {name}', { name }), () => ({ ...player, removed: false })]];
  const { formerName, ...unrenamed } = player;
  const resets = player.earlier.toReversed().map(({ games, until }): [string, () => Player] => {
    const values = { name, date: Date.parse(until) || 0 };
    return [
      t('Give {name} back the progress set aside on {date, date, medium}, {date, time, short}', values),
      () => withGames(player, games, new Date().toISOString()),
    ];
  });
  if (formerName === undefined) return resets;
  const former = { ...unrenamed, name: formerName } as Player;
  return [[t('Call {name} “{former}” again', { name, former: nameOf(former, stored) }), () => former], ...resets];
}
