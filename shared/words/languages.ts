import { type Catalogue, ENGLISH, type Language } from './phrase.ts';

interface Row {
  /** In the language itself. */
  name: string;
  /** The code page that Windows uses for the names in a ZIP, when set to this language. */
  zipCodePage: 437 | 852;
  load?(): Promise<{ default: Catalogue }>;
}

/** By tag. A catalogue is read only once its language is wanted. */
export const LANGUAGES: Readonly<Record<string, Row>> = {
  en: { name: 'English', zipCodePage: 437 },
  pl: { name: 'Polski', zipCodePage: 852, load: () => import('./catalogues/pl.json') },
};

/** The setting if it names a language of the game's, or else the first such among the system's, or else English. */
export function chooseLanguage(setting: string, system: readonly string[]): string {
  const wishes = [setting, ...system].map((tag) => tag.toLowerCase().split('-')[0]);
  return wishes.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? ENGLISH.tag;
}

export async function loadLanguage(tag: string): Promise<Language> {
  const loaded = await LANGUAGES[tag].load?.();
  return loaded ? { tag, ...loaded.default } : ENGLISH;
}

/**
 * Makes a function that turns to a language, and calls `onLoaded` with it unless another has been asked for meanwhile.
 * If the catalogue cannot be read, as from a browser host that has stopped, the language stays as it was.
 */
export function languageSwitch(onLoaded: (language: Language) => void): (tag: string) => Promise<void> {
  let wanted: string | undefined;
  return async (tag) => {
    if (tag === wanted) return;
    wanted = tag;
    const language = await loadLanguage(tag).catch(() => undefined);
    if (language && tag === wanted) onLoaded(language);
  };
}
