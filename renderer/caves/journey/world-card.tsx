import type { VNode } from 'preact';
import type { LibraryPack } from '../../../shared/library.ts';
import { type App, useApp } from '../../app.ts';
import { slotLabel } from '../../customise/slots.ts';
import { worksEverywhere } from '../../input/bindings.ts';
import { keyLabel } from '../../input/key-names.ts';
import { isHeading, type Press } from '../../input/press.ts';
import { TextureIcon } from '../../menus/texture-icon.tsx';
import { Button } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { usePackPictures } from '../levels/pack-pictures.ts';
import { IslandPicture, Sky } from './island-picture.tsx';
import { Lantern, PIECES } from './lantern.tsx';
import { PROLOGUE, WORLDS, type World, worldOf } from './worlds.ts';

/** Begins a world's entry among the things that the player has met. */
const SEEN = 'world:';

/** Opens the card of a pack's world, unless the player has seen it. */
export function introduceWorld(
  { saves, screens }: Pick<App, 'saves' | 'screens'>,
  pack: LibraryPack,
  goOn: () => void,
): void {
  const world = worldOf(pack);
  const { met = [] } = saves.get('progress').value;
  if (!world || met.includes(SEEN + world.id)) return;
  const isNewcomer = !met.some((id) => id.startsWith(SEEN));
  saves.change('progress', { type: 'meet', id: SEEN + world.id });
  screens.open(<WorldCard world={world} pack={pack} isNewcomer={isNewcomer} goOn={goOn} />);
}

interface Props {
  world: World;
  pack: LibraryPack;
  /** The player has seen no card yet, and so needs the story's beginning, whichever world this is. */
  isNewcomer?: boolean;
  /** Without it, no level is waiting behind the card. */
  goOn?(): void;
}

/** A world's picture, story and blocks. */
export function WorldCard({ world, pack, isNewcomer, goOn }: Props): VNode {
  const { packs } = useApp();
  const screen = useScreen();
  const pictures = usePackPictures(pack.theme);
  const close = (): void => screen.close(goOn);
  const isFirst = isNewcomer || world === WORLDS[0];

  /** Someone who just starts to play is let through too, but not by a key that is still down from the last level. */
  function onPress({ action, command, repeat }: Press): boolean {
    if (worksEverywhere(action) || !(command || isHeading(action))) return false;
    if (!repeat) close();
    return true;
  }

  const name = packs.value.find(({ id }) => id === pack.id)?.name ?? pack.name;
  return (
    <Dialog title={name} class="world-card" onPress={onPress}>
      <small class="chapter">
        {world.isBonus
          ? t('Bonus world')
          : t('World {number} of {count}', { number: WORLDS.indexOf(world) + 1, count: PIECES.length })}
      </small>
      <div class="view">
        <Sky theme={pack.theme} />
        <IslandPicture world={world} />
        <TextureIcon name="Player" pose={isFirst ? 'PlayerFlinch' : 'PlayerWalk'} />
        {isFirst && <Lantern found={PIECES.map(() => false)} />}
      </div>
      <p>
        {isFirst && <strong>{t(PROLOGUE)}</strong>}
        {t<string>(world.story)}
      </p>
      <ul class="world-blocks">
        {world.blocks.map((block) => (
          <li key={block}>
            {pictures ? <TextureIcon name={block} pictures={pictures} /> : <span class="picture" />}
            <small>{block === 'RTunnel' ? t('Tunnel') : slotLabel({ folder: 'textures', name: block })}</small>
          </li>
        ))}
      </ul>
      <Button class="primary" label={goOn ? t('Play') : t('Close')} shortcut={keyLabel('Enter')} onClick={close} />
    </Dialog>
  );
}
