import type { VNode } from 'preact';
import { CustomisePage } from '../customise/customise-page.tsx';
import { MusicPlayer } from '../files/music-player.tsx';
import type { Press } from '../input/press.ts';
import { Button } from '../ui/controls.tsx';
import { CloseButton, Dialog } from '../ui/dialog.tsx';
import { useScreen } from '../ui/screen.tsx';
import { t } from '../ui/words.ts';
import { MenuButton, type MenuItem } from './menu-button.tsx';
import { SettingsPage } from './settings-page.tsx';

interface Props {
  /** The last is the way out of the game. Make it yours, Settings and More go in before it. */
  items(): MenuItem[];
  help(): VNode;
  resume?(): void;
}

export function PauseMenu({ items, help, resume }: Props): VNode {
  const screen = useScreen();
  const common: MenuItem[] = [
    { label: t('Make it yours'), icon: 'themes', open: () => <CustomisePage /> },
    { label: t('Settings'), icon: 'settings', open: () => <SettingsPage /> },
    { label: t('More…'), icon: 'more', open: () => <MoreMenu items={items} help={help} /> },
  ];

  const onBack = (): void => screen.close(resume);

  function onPress({ action, repeat }: Press): boolean {
    if (action === 'pause' && !repeat) onBack();
    return action === 'pause';
  }

  return (
    <Dialog title={t('Paused')} class="pause-menu" onPress={onPress} onBack={onBack}>
      <div class="menu">
        <Button label={t('Resume')} class="primary" onClick={onBack} />
        {items()
          .filter(({ isRare }) => !isRare)
          .toSpliced(-1, 0, ...common)
          .map((item) => (
            <MenuButton item={item} showsIcon />
          ))}
      </div>
    </Dialog>
  );
}

function MoreMenu({ items, help }: Props): VNode {
  const rare: MenuItem[] = [...items().filter(({ isRare }) => isRare), { label: t('Help'), icon: 'help', open: help }];
  return (
    <Dialog title={t('More')} class="pause-menu more-menu">
      <div class="menu">
        {rare.map((item) => (
          <MenuButton item={item} showsIcon />
        ))}
      </div>
      <MusicPlayer />
      <CloseButton label={t('Back')} />
    </Dialog>
  );
}
