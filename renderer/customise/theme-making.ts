import type { CallResults } from '../../shared/contract.ts';
import { baseName, faultInName, foldName, unusedName } from '../../shared/file-names.ts';
import type { AssetFile, Library, Theme } from '../../shared/library.ts';
import { message } from '../../shared/words/message.ts';
import type { App } from '../app.ts';
import { filesOf, filesToShare } from '../graphics/look-files.ts';
import { askForName } from '../ui/dialog.tsx';
import { say, t } from '../ui/words.ts';

type Needs = Pick<App, 'host' | 'library' | 'themeAssets' | 'screens' | 'notices' | 'chooseTheme' | 'exportFile'>;

/** The player's pictures and effects that are in no theme. */
export function looseFiles({ textures, effects }: Library): AssetFile[] {
  return filesOf(...textures, ...effects);
}

/** Returns false if the player backs out. */
export async function keepAsTheme(app: Needs): Promise<boolean> {
  const text = t(
    'The pictures and sounds that you added move into a theme of this name, and the original look comes back.',
  );
  const name = await askForThemeName(app, t('Keep as a theme'), text);
  if (name) announce(app, await app.host.call('keepAsTheme', { name }));
  return Boolean(name);
}

export async function startTheme(app: Needs, inUse: Theme | undefined): Promise<void> {
  const text = t('The game writes a copy of every picture and effect in use into a new folder, for you to edit.');
  const name = await askForThemeName(app, t('Start a theme'), text);
  if (!name) return;
  const files = await app.themeAssets.filesUnder(inUse);
  const made = await app.host.call('startTheme', { name, files: files.map(({ id }) => id) });
  announce(app, made);
  if ('theme' in made) app.chooseTheme(made.theme);
}

export async function exportTheme(app: Needs, theme: Theme | undefined): Promise<void> {
  const library = app.library.value;
  // Exported under a world's name, the loose files would change that world for a friend.
  const name = !theme || (theme.builtIn && looseFiles(library).length > 0) ? t('My theme') : theme.name;
  const entries: [string, Uint8Array][] = [];
  for (const { id, file } of filesToShare(await app.themeAssets.filesUnder(theme), library.own)) {
    const [bytes] = await app.host.call('readAssets', [id]);
    if (!ArrayBuffer.isView(bytes))
      return app.notices.warn([{ file, cause: bytes ?? message('absent'), instead: message('notExported') }]);
    entries.push([`${name}/${baseName(file)}`, bytes]);
  }
  const zip = await (await import('../files/bundles.ts')).zipOf(entries);
  await app.exportFile(`${name}.zip`, new Uint8Array(await zip.arrayBuffer()));
}

function askForThemeName({ library, screens }: Needs, title: string, text: string): Promise<string | undefined> {
  const taken = library.value.themes.map(({ name }) => name);
  function faultIn(name: string): string | undefined {
    if (taken.some((other) => foldName(other) === foldName(name))) return t('Another theme has this name.');
    const fault = faultInName(name);
    return fault && say(fault);
  }
  return askForName(screens, {
    title,
    text,
    suggestion: unusedName(t('My theme'), taken),
    confirm: t('Make it'),
    faultIn,
  });
}

function announce({ notices }: Needs, made: CallResults['startTheme']): void {
  if ('problem' in made) notices.warn([made.problem]);
  else notices.tell('theme', t('The theme is made'), `textures/${made.theme}`);
}
