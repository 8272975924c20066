// A pack and its theme as one ZIP, which a friend drops on the window.
import { editorOfPack, inspect } from '../../shared/caves/editing/editors.ts';
import type { EditedPack } from '../../shared/caves/editing/level-editor.ts';
import { baseName, unusedName } from '../../shared/file-names.ts';
import type { Problem } from '../../shared/library.ts';
import { message } from '../../shared/words/message.ts';
import type { App } from '../app.ts';
import { zipOf } from '../files/bundles.ts';
import { filesOf, filesToShare } from '../graphics/look-files.ts';

export type SendingNeeds = Pick<App, 'host' | 'library' | 'themeAssets'>;

/** Levels that the game would refuse are left out. So are the player's loose files, which belong to no pack. */
export async function zipOfPack(app: SendingNeeds, pack: EditedPack, stem: string): Promise<Blob | Problem> {
  const { themes, own } = app.library.value;
  const { formats, defaultTheme } = editorOfPack(pack);
  const theme = app.themeAssets.themeNamed(pack.theme ?? defaultTheme);
  const isPlayers = theme && filesOf(...theme.textures, ...theme.effects).some((file) => !file.own);
  const files = isPlayers ? filesToShare(await app.themeAssets.filesUnder(theme, { loose: false }), own) : [];
  // Under a world's name, the player's changes to it would change that world for the friend.
  const taken = themes.map(({ name }) => name);
  const name = isPlayers && theme.builtIn ? unusedName(stem, taken) : theme?.name;
  const levels = pack.levels.filter((level) => inspect(level).level);
  const text = formats[0].format({ ...pack, theme: isPlayers ? name : pack.theme && name, levels });
  const entries: [string, Uint8Array][] = [[stem + formats[0].extension, new TextEncoder().encode(text)]];
  for (const { id, file } of files) {
    const [bytes] = await app.host.call('readAssets', [id]);
    if (!ArrayBuffer.isView(bytes)) return { file, cause: bytes ?? message('absent'), instead: message('notExported') };
    entries.push([`${name}/${baseName(file)}`, bytes]);
  }
  return zipOf(entries);
}
