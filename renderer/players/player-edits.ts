import { foldName, unusedName } from '../../shared/file-names.ts';
import {
  currentPlayer,
  newPlayer,
  type Player,
  type Players,
  presentPlayers,
  withGames,
} from '../../shared/saves/players.ts';
import type { App } from '../app.ts';
import type { Saves } from '../state/saves.ts';
import { ask, askForName } from '../ui/dialog.tsx';
import type { ScreenStack } from '../ui/screen-stack.tsx';
import { t } from '../ui/words.ts';
import { changePlayers, nameOf } from './switching.tsx';

function freshId(): string {
  return crypto.randomUUID().slice(0, 8);
}

/** The changes that can be made to the players, each with the question that comes first. */
export class PlayerEdits {
  readonly #saves: Saves;
  readonly #screens: ScreenStack;

  constructor({ saves, screens }: Pick<App, 'saves' | 'screens'>) {
    this.#saves = saves;
    this.#screens = screens;
  }

  async add(): Promise<void> {
    const text = t('They start from the beginning, and play next.');
    const name = await this.#askForName(t('Add a player'), text, t('Add'));
    const id = freshId();
    if (name) changePlayers(this.#saves, { player: newPlayer(id, name), current: id });
  }

  async rename(player: Player): Promise<void> {
    const title = t('Rename {name}', { name: nameOf(player, this.#stored) });
    const name = await this.#askForName(title, t('You can undo this on the Players page.'), t('Rename'), player);
    if (name && name !== player.name)
      changePlayers(this.#saves, { player: { ...player, name, formerName: player.name } });
  }

  async reset(player: Player): Promise<void> {
    const title = t('Reset {name}?', { name: nameOf(player, this.#stored) });
    const text = t(
      'Their progress, records and bubble games start afresh. Their keys and settings stay. You can undo this on the Players page.',
    );
    if ((await ask(this.#screens, title, text, { cancel: t('Cancel'), reset: t('Reset') })) !== 'reset') return;
    changePlayers(this.#saves, { player: withGames(player, freshId(), new Date().toISOString()) });
  }

  async remove(player: Player): Promise<void> {
    const title = t('Remove {name}?', { name: nameOf(player, this.#stored) });
    const text = t('Nothing of theirs is deleted. You can undo this on the Players page.');
    if ((await ask(this.#screens, title, text, { cancel: t('Cancel'), remove: t('Remove') })) !== 'remove') return;
    // The next player is stored outright, or bringing this one back would also make them the current one again.
    const successor = currentPlayer(this.#stored).id === player.id && { current: this.#others(player)[0].id };
    changePlayers(this.#saves, { player: { ...player, removed: true }, ...successor });
  }

  /** Another player may have taken the name meanwhile. */
  async restore(player: Player): Promise<void> {
    const former = nameOf(player, this.#stored);
    const suggestion = { ...player, name: unusedName(former, this.#otherNames(player)) };
    const [title, text] = [t('Another player has this name.'), t('Choose a new one for {former}.', { former })];
    const name =
      suggestion.name === former ? player.name : await this.#askForName(title, text, t('Rename'), suggestion);
    if (name !== undefined) changePlayers(this.#saves, { player: { ...player, name } });
  }

  get #stored(): Players {
    return this.#saves.get('players').value;
  }

  #others(own?: Player): Player[] {
    return presentPlayers(this.#stored).filter(({ id }) => id !== own?.id);
  }

  #otherNames(own?: Player): string[] {
    return this.#others(own).map((other) => nameOf(other, this.#stored));
  }

  #askForName(title: string, text: string, confirm: string, own?: Player): Promise<string | undefined> {
    const faultIn = (name: string): string | undefined => {
      if (!name) return t('Type a name.');
      const isTaken = this.#otherNames(own).some((other) => foldName(other) === foldName(name));
      return isTaken ? t('Another player has this name.') : undefined;
    };
    return askForName(this.#screens, { title, text, confirm, suggestion: own?.name ?? '', faultIn });
  }
}
