// Where each file of a drop goes in home, going by the names alone.

import { adviceOn, type FileKind, KINDS, kindOf, textureNamed } from './file-kinds.ts';
import { extensionOf, foldName, isJunk, isLitter, portableName } from './file-names.ts';
import type { FolderName } from './library.ts';
import { LIMITS } from './limits.ts';
import { type Message, message } from './words/message.ts';

export interface Dropped {
  /** The folders that it came in, a ZIP's name being the first, and then its own name. */
  path: string[];
  size: number;
  inZip?: boolean;
  /** The length of a sound that `needsTiming`. */
  seconds?: number;
}

export interface Placed<File> {
  file: File;
  kind: FileKind;
  to: [FolderName, ...string[]];
}

export interface DropPlan<File> {
  placed: Placed<File>[];
  refused: { file: File; cause: Message }[];
  /** The paths of hidden folders that contain files which the game could use. */
  hidden: string[];
  /** Covers, notes and programs, which come with an album or a game and are no mistake. */
  ignored: File[];
}

/** Generic folder names, which are never used as the name of a theme or an album. */
const NAMELESS = /^(themes?|textures?|sounds?|levels?|music|content|images|sprites|bin|debug|release|x86|x64)$/i;

/** `defaultTheme` is the theme name for pictures in a folder that has no usable name. */
export function planDrop<File extends Dropped>(files: File[], defaultTheme: string): DropPlan<File> {
  const plan: DropPlan<File> = { placed: [], refused: [], hidden: hiddenFolders(files), ignored: [] };
  const visible = files.filter(({ path }) => path.length === 1 || !path.filter(isNamed).some(isJunk));
  const themeOf = themeFinder(visible, defaultTheme);
  const used = new Map<string, File>();

  // The least deep first, so that of two pictures of one name, the one in a subfolder such as `old` is left out.
  for (const file of [...visible].sort((a, b) => a.path.length - b.path.length)) {
    const name = nameOf(file.path);
    const isLoose = file.path.length === 1;
    const theme = isLoose ? undefined : themeOf(file);
    // In an album a long Heart.wav is a song, but in a theme it is the effect.
    const kind = kindOf(name, file.size, !isLoose && !(theme && kindOf(name) === 'effect'), file.seconds);
    if (!kind) {
      const cause = adviceOn(name)?.cause;
      const isPicture = cause?.code === 'unknownTexture' || cause?.code === 'pictureFormat';
      const isCover = isPicture && !textureNamed(name) && (!theme || extensionOf(name) !== '.png');
      if (isLoose || (cause && !isCover && cause.code !== 'playlist'))
        plan.refused.push({ file, cause: cause ?? message('unknownKind') });
      else plan.ignored.push(file);
      continue;
    }
    const goesByName = kind === 'texture' || kind === 'effect';
    const folders = goesByName ? [] : kind === 'track' ? namedFolders(file.path) : packFolders(file);
    // Effects that come without pictures stay loose, because using them as a theme would replace every pack's world.
    const to: Placed<File>['to'] =
      goesByName && theme
        ? ['textures', theme, name]
        : [KINDS[kind].folder, ...folders.slice(-LIMITS.folderDepth), name];
    // A second pack or track of the same name gets a number. A texture cannot, because its name says what it is for.
    const first = goesByName ? used.get(foldName(to.join('/'))) : undefined;
    if (first) plan.refused.push({ file, cause: message('nameTwice', { file: first.path.join('/') }) });
    else plan.placed.push({ file, kind, to });
    used.set(foldName(to.join('/')), first ?? file);
  }
  return plan;
}

/**
 * The theme is a ZIP's top folder, or the dropped folder. If subfolders have pictures of the same name, each is a
 * theme. A file in a folder without pictures joins the theme at the top of its ZIP, if there is one.
 */
function themeFinder(files: Dropped[], defaultTheme: string): (file: Dropped) => string | undefined {
  const outer = ({ path }: Dropped): string => namedFolders(path)[0] ?? defaultTheme;
  const inner = (file: Dropped): string => namedFolders(file.path.slice(1))[0] ?? outer(file);
  const pictures = files.filter((file) => file.path.length > 1 && isPicture(file));
  const collections = new Set<string>();
  const holders = new Map<string, string>();
  for (const picture of pictures) {
    const key = `${picture.path[0]}/${foldName(nameOf(picture.path))}`;
    if ((holders.get(key) ?? inner(picture)) !== inner(picture)) collections.add(picture.path[0]);
    holders.set(key, inner(picture));
  }
  for (const picture of pictures) if (inner(picture) === outer(picture)) collections.delete(picture.path[0]);
  const wanted = (file: Dropped): string => (file.inZip || collections.has(file.path[0]) ? inner(file) : outer(file));
  const themes = new Set(pictures.map(wanted));
  return (file) => [wanted(file), outer(file)].find((name) => themes.has(name));
}

/** A pack keeps its folders, from below any `levels` that it came in. A ZIP's own name is no folder of it. */
function packFolders({ path, inZip }: Dropped): string[] {
  const levelsAt = path.findIndex((name) => foldName(name) === 'levels');
  return namedFolders(path.slice(Math.max(levelsAt, inZip ? 1 : 0)));
}

function hiddenFolders(files: Dropped[]): string[] {
  const paths = files.flatMap(({ path }) => {
    const at = path.findIndex((part) => isNamed(part) && isJunk(part));
    const isMissed = at >= 0 && !path.some(isLitter) && !isJunk(nameOf(path)) && kindOf(nameOf(path));
    return isMissed ? path.slice(0, at + 1).join('/') : [];
  });
  return [...new Set(paths)];
}

function isPicture({ path }: Dropped): boolean {
  return kindOf(nameOf(path)) === 'texture';
}

function nameOf(path: string[]): string {
  return portableName(path[path.length - 1]);
}

/** A path in an archive may contain `..`, which is ignored here. */
function isNamed(part: string): boolean {
  return portableName(part).trim() !== '';
}

/** Leaves out the repeated name when `Frost.zip` holds `Frost/`. */
function namedFolders(path: string[]): string[] {
  const names = path
    .slice(0, -1)
    .filter(isNamed)
    .map(portableName)
    .filter((name) => !NAMELESS.test(name));
  return names.filter((name, index) => foldName(name) !== foldName(names[index + 1] ?? ''));
}
