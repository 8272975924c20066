import '../styles/players-page.css';
import { foldName, unusedName } from '../../shared/file-names.ts';
import {
  allPlayers,
  currentPlayer,
  newPlayer,
  type Player,
  presentPlayers,
  withGames,
} from '../../shared/saves/players.ts';
import type { App } from '../app.ts';
import { askForName } from '../ui/ask-for-name.ts';
import { ask } from '../ui/dialog.ts';
import { button, h, setChildren } from '../ui/dom.ts';
import { focusFirst } from '../ui/focus.ts';
import { Page } from '../ui/page.ts';
import { picture } from '../ui/picture.ts';
import { t } from '../ui/words.ts';
import { changePlayers, nameOf } from './switching.ts';

function freshId(): string {
  return crypto.randomUUID().slice(0, 8);
}

/** Everyone who plays here, and a way back from each change to them. */
export class PlayersPage extends Page {
  constructor(app: App) {
    super(app, t('Players'), 'players');
    this.tools.append(button(t('Add a player'), () => void this.#add(), { class: 'primary' }));
    app.saves.get('players').follow(() => this.#refresh(), this.lifetime);
  }

  #refresh(): void {
    const stored = this.app.saves.get('players').value;
    const present = presentPlayers(stored);
    const cards = present.map((player) =>
      this.#card(player, player.id === currentPlayer(stored).id, present.length > 1),
    );
    const undoings = allPlayers(stored).flatMap((player) => this.#undoings(player));
    setChildren(
      this.body,
      h('p', { class: 'muted' }, t('Each player has their own progress, records, bubble games, keys and settings.')),
      h('div', { class: 'roster' }, ...cards),
      undoings.length > 0 && h('h2', {}, t('Undo')),
      ...undoings,
    );
    if (this.app.screens.front === this && document.activeElement === document.body) focusFirst(this.element);
  }

  #card(player: Player, isPlaying: boolean, hasCompany: boolean): HTMLElement {
    const name = this.#nameOf(player);
    const hero = picture(this.app, 'Player', this.lifetime, isPlaying ? 'PlayerWin' : undefined);
    const choose = (): void => {
      this.close();
      changePlayers(this.app, { current: player.id });
    };
    return h(
      'div',
      { class: 'player card', role: 'group', 'aria-label': name },
      button([hero, h('span', { class: 'name' }, name), isPlaying && h('small', {}, t('Playing now'))], choose, {
        class: 'portrait',
        'aria-current': isPlaying && 'true',
        'data-first-focus': isPlaying,
      }),
      button(t('Rename'), () => void this.#rename(player)),
      button(t('Reset'), () => void this.#reset(player)),
      button(t('Remove'), () => void this.#remove(player), { disabled: !hasCompany }),
    );
  }

  #undoings(player: Player): HTMLElement[] {
    const name = this.#nameOf(player);
    const undo = (label: string, undone: () => Player): HTMLElement =>
      button(h('span', {}, label), () => void this.#restore(undone()), {
        class: 'row',
        'data-single-click': true,
      });
    if (player.removed) return [undo(t('Bring back {name}', { name }), () => ({ ...player, removed: false }))];
    const { formerName, ...unrenamed } = player;
    const resets = player.earlier.toReversed().map(({ games, until }) =>
      undo(
        t('Give {name} back the progress set aside on {date, date, medium}, {date, time, short}', {
          name,
          date: Date.parse(until) || 0,
        }),
        () => withGames(player, games, new Date().toISOString()),
      ),
    );
    if (formerName === undefined) return resets;
    const former = { ...unrenamed, name: formerName } as Player;
    return [undo(t('Call {name} “{former}” again', { name, former: this.#nameOf(former) }), () => former), ...resets];
  }

  /** Another player may have taken the name meanwhile. */
  async #restore(player: Player): Promise<void> {
    const [former, taken] = [this.#nameOf(player), this.#namesBeside(player)];
    const suggestion = unusedName(former, taken);
    const name =
      suggestion === former
        ? player.name
        : await this.#askForName(
            t('Another player has this name.'),
            t('Choose a new one for {former}.', { former }),
            t('Rename'),
            {
              ...player,
              name: suggestion,
            },
          );
    if (name !== undefined) changePlayers(this.app, { player: { ...player, name } });
  }

  #nameOf(player: Player): string {
    return nameOf(player, this.app.saves.get('players').value);
  }

  #namesBeside(own?: Player): string[] {
    const others = presentPlayers(this.app.saves.get('players').value).filter(({ id }) => id !== own?.id);
    return others.map((other) => this.#nameOf(other));
  }

  #askForName(title: string, text: string, confirm: string, own?: Player): Promise<string | undefined> {
    return askForName(this.app, {
      title,
      text,
      confirm,
      suggestion: own?.name ?? '',
      faultIn: (name) => {
        if (!name) return t('Type a name.');
        return this.#namesBeside(own).some((other) => foldName(other) === foldName(name))
          ? t('Another player has this name.')
          : undefined;
      },
    });
  }

  async #add(): Promise<void> {
    const name = await this.#askForName(
      t('Add a player'),
      t('They start from the beginning, and play next.'),
      t('Add'),
    );
    const id = freshId();
    if (name) changePlayers(this.app, { player: newPlayer(id, name), current: id });
  }

  async #rename(player: Player): Promise<void> {
    const name = await this.#askForName(
      t('Rename {name}', { name: this.#nameOf(player) }),
      t('You can undo this on the Players page.'),
      t('Rename'),
      player,
    );
    if (name && name !== player.name) changePlayers(this.app, { player: { ...player, name, formerName: player.name } });
  }

  async #reset(player: Player): Promise<void> {
    const text = t(
      'Their progress, records and bubble games start afresh. Their keys and settings stay. You can undo this on the Players page.',
    );
    const answer = await ask(this.app, t('Reset {name}?', { name: this.#nameOf(player) }), text, {
      cancel: t('Cancel'),
      reset: t('Reset'),
    });
    if (answer === 'reset') changePlayers(this.app, { player: withGames(player, freshId(), new Date().toISOString()) });
  }

  async #remove(player: Player): Promise<void> {
    const text = t('Nothing of theirs is deleted. You can undo this on the Players page.');
    const answer = await ask(this.app, t('Remove {name}?', { name: this.#nameOf(player) }), text, {
      cancel: t('Cancel'),
      remove: t('Remove'),
    });
    if (answer !== 'remove') return;
    const others = presentPlayers(this.app.saves.get('players').value).filter(({ id }) => id !== player.id);
    const isPlaying = currentPlayer(this.app.saves.get('players').value).id === player.id;
    // Named outright, or bringing this player back would also make him the current one again.
    changePlayers(this.app, {
      player: { ...player, removed: true },
      ...(isPlaying && { current: others[0].id }),
    });
  }
}
