import type { ReadonlySignal, Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CallArgument, Host, Start } from '../shared/contract.ts';
import type { Library, ListedPack, PackEntry } from '../shared/library.ts';
import type { Settings } from '../shared/saves/settings.ts';
import type { Effects } from './audio/effects.ts';
import type { Music } from './audio/music.ts';
import type { OpenPacks } from './caves/levels/open-packs.ts';
import type { Pictures } from './graphics/pictures.ts';
import type { Stage } from './graphics/stage.ts';
import type { ThemeAssets } from './graphics/theme-assets.ts';
import type { KeyAction } from './input/bindings.ts';
import type { Problems } from './state/problems.ts';
import type { Saves } from './state/saves.ts';
import type { Field } from './ui/controls.tsx';
import type { Notices } from './ui/notices.tsx';
import type { ScreenStack } from './ui/screen-stack.tsx';

/** What lasts as long as the page. A component takes what it uses from `useApp`; other code takes a `Pick`. */
export interface App {
  host: Host;
  start: Pick<Start, 'host' | 'version' | 'home' | 'launch' | 'keepsCrashing'>;
  saves: Saves;
  settings: ReadonlySignal<Settings>;
  /** The setting, or the system's preference where the setting leaves it to that. */
  reducedMotion: ReadonlySignal<boolean>;
  library: ReadonlySignal<Library>;
  /** The index as it is shown: the campaign's words are in the player's language. */
  packs: ReadonlySignal<PackEntry[]>;
  openPacks: OpenPacks;
  unplayablePacks: ReadonlySignal<ListedPack[]>;
  /** The theme for every pack, from the settings or --theme, or the empty string. */
  theme: Signal<string>;
  themeAssets: ThemeAssets;
  pictures: ReadonlySignal<Pictures>;
  effects: Effects;
  music: Music;
  stage: Stage;
  screens: ScreenStack;
  notices: Notices;
  problems: Problems;
  /** The name of the first key bound to an action. */
  keyFor(action: KeyAction): string;
  chooseTheme(name: string): void;
  openFolder(name: CallArgument<'openFolder'>): void;
  /** Writes a file into `exports`, and opens that folder. */
  exportFile(fileName: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  toggleFullScreen(): void;
  quit(): void;
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('This component is not in the game.');
  return app;
}

/** Gives the `value` and `onChange` that tie a control to a setting. */
export function useSettings(): <Name extends keyof Settings>(name: Name) => Omit<Field<Settings[Name]>, 'label'> {
  const { settings, saves } = useApp();
  return (name) => ({ value: settings.value[name], onChange: (value) => saves.change('settings', { [name]: value }) });
}
