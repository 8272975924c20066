import '../styles/customise.css';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { phrase } from '../../shared/words/phrase.ts';
import { useApp } from '../app.ts';
import { Button } from '../ui/controls.tsx';
import { Page } from '../ui/page.tsx';
import { type ScreenBehaviour, useScreen } from '../ui/screen.tsx';
import { t } from '../ui/words.ts';
import { changes, undoChange } from './changes.ts';
import { FoldersTab, ProblemCount } from './folders-tab.tsx';
import { KeptTab } from './kept-tab.tsx';
import { MusicTab } from './music-tab.tsx';
import { PicturesTab, SoundsTab } from './slot-tabs.tsx';
import { TabContext } from './tab.tsx';
import { ThemesTab } from './themes-tab.tsx';

const TABS = {
  pictures: { name: phrase('Pictures'), Content: PicturesTab },
  sounds: { name: phrase('Sounds'), Content: SoundsTab },
  themes: { name: phrase('Themes'), Content: ThemesTab },
  music: { name: phrase('Music'), Content: MusicTab },
  kept: { name: phrase('Put back'), Content: KeptTab },
  folders: { name: phrase('Your files'), Content: FoldersTab },
};

type TabName = keyof typeof TABS;

/** Make it yours: every way to change the game's pictures, sounds and music. */
export function CustomisePage({ first = 'pictures' }: { first?: TabName }): VNode {
  const app = useApp();
  const screen = useScreen();
  const [open, setOpen] = useState(first);
  const tab = useRef<Pick<ScreenBehaviour, 'onPress' | 'onBack'>>({});
  const { Content } = TABS[open];
  const undo = (
    <Button
      label={t('Undo')}
      aria-disabled={changes.value.length === 0}
      data-single-click
      onClick={() => undoChange(app)}
    />
  );
  return (
    <Page
      title={t('Make it yours')}
      class="customise"
      tools={(open === 'pictures' || open === 'sounds') && undo}
      onPress={(press) => tab.current.onPress?.(press) ?? false}
      onBack={() => (tab.current.onBack ?? (() => screen.close()))()}
    >
      <div class="tabs" role="tablist">
        {(Object.keys(TABS) as TabName[]).map((name) => (
          <Button
            key={name}
            label={t(TABS[name].name)}
            role="tab"
            aria-selected={name === open}
            onClick={() => setOpen(name)}
          >
            {name === 'folders' && <ProblemCount />}
          </Button>
        ))}
      </div>
      <TabContext.Provider value={tab}>
        <Content />
      </TabContext.Provider>
    </Page>
  );
}
