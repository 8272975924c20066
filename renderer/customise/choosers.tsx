import type { VNode } from 'preact';
import type { EffectName } from '../../shared/asset-names.ts';
import { Button } from '../ui/controls.tsx';
import { Page } from '../ui/page.tsx';
import { Painting } from '../ui/painting.tsx';
import type { ScreenStack } from '../ui/screen-stack.tsx';
import { t } from '../ui/words.ts';
import type { Source } from './cut-out.ts';
import { SlotIcon } from './slot-picture.tsx';
import { EFFECT_SLOTS, PICTURE_SLOTS, type PictureSlot } from './slots.ts';

/** The scenery and the menus' colours are no blocks, so only the Make it yours page offers them. */
const OFFERED = (Object.keys(PICTURE_SLOTS) as PictureSlot[]).filter(
  (name) => !['Empty', 'Surround', 'Accent'].includes(name),
);

export function BlockChooser({
  source,
  first,
  choose,
}: {
  source: Source;
  first?: string;
  choose(slot: PictureSlot): void;
}): VNode {
  const picture = <Painting class="brought" paint={() => source.frames[0]} inputs={[source]} />;
  return (
    <Page title={t('What should this be?')} class="block-chooser" tools={picture}>
      {OFFERED.map((name) => (
        <Button key={name} data-first-focus={name === first} onClick={() => choose(name)}>
          <SlotIcon name={name} />
          <span>{t(PICTURE_SLOTS[name])}</span>
        </Button>
      ))}
    </Page>
  );
}

/** Undefined if the player backs out. */
export function chooseEffect(screens: ScreenStack, fileName: string): Promise<EffectName | undefined> {
  return new Promise((resolve) => {
    const choose = (name: EffectName): void => {
      resolve(name);
      screen.close();
    };
    const screen = screens.open(
      <Page title={t('When should it play?')} class="effect-chooser" tools={<small>{fileName}</small>}>
        {(Object.keys(EFFECT_SLOTS) as EffectName[]).map((name) => (
          <Button key={name} label={t(EFFECT_SLOTS[name])} onClick={() => choose(name)} />
        ))}
      </Page>,
    );
    screen.lifetime.addEventListener('abort', () => resolve(undefined));
  });
}
