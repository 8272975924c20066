import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { EffectName } from '../../shared/asset-names.ts';
import { Button } from '../ui/controls.tsx';
import { Page } from '../ui/page.tsx';
import { Painting } from '../ui/painting.tsx';
import type { ScreenStack } from '../ui/screen-stack.tsx';
import { t } from '../ui/words.ts';
import type { Source } from './cut-out.ts';
import { GroupPicker, slotsIn } from './slot-groups.tsx';
import { SlotIcon } from './slot-picture.tsx';
import { EFFECT_GROUPS, PICTURE_GROUPS, type PictureSlot } from './slots.ts';

/** The scenery and the menus' colours are no blocks, so only the Make it yours page offers them. */
const NOT_OFFERED: PictureSlot[] = ['Empty', 'Surround', 'Accent'];

export function BlockChooser({
  source,
  first = 'Player',
  choose,
}: {
  source: Source;
  first?: string;
  choose(slot: PictureSlot): void;
}): VNode {
  const [group, setGroup] = useState(PICTURE_GROUPS.find(({ slots }) => first in slots) ?? PICTURE_GROUPS[0]);
  const offered = slotsIn(group).filter(([name]) => !NOT_OFFERED.includes(name));
  const focused = first in group.slots ? first : offered[0][0];
  const picture = <Painting class="brought" paint={() => source.frames[0]} inputs={[source]} />;
  return (
    <Page title={t('What should this be?')} class="block-chooser" tools={picture}>
      <GroupPicker groups={PICTURE_GROUPS} open={group} onOpen={setGroup} />
      {offered.map(([name, label]) => (
        <Button key={name} data-first-focus={name === focused} onClick={() => choose(name)}>
          <SlotIcon name={name} />
          <span>{t(label)}</span>
        </Button>
      ))}
    </Page>
  );
}

function EffectChooser({ fileName, choose }: { fileName: string; choose(name: EffectName): void }): VNode {
  const [group, setGroup] = useState(EFFECT_GROUPS[0]);
  return (
    <Page title={t('When should it play?')} class="effect-chooser" tools={<small>{fileName}</small>}>
      <GroupPicker groups={EFFECT_GROUPS} open={group} onOpen={setGroup} />
      {slotsIn(group).map(([name, label], index) => (
        <Button key={name} label={t(label)} data-first-focus={index === 0} onClick={() => choose(name)} />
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
    const screen = screens.open(<EffectChooser fileName={fileName} choose={choose} />);
    screen.lifetime.addEventListener('abort', () => resolve(undefined));
  });
}
