// Where each file of a drop goes in home, going by the names alone.
import { adviceOn, type FileKind, KINDS, kindOf } from './file-kinds.ts';
import { foldName, isJunk, portableName } from './file-names.ts';
import type { FolderName } from './library.ts';
import { LIMITS } from './limits.ts';
import { type Message, message } from './words/message.ts';

export interface Dropped {
  /** The folders that it came in, a ZIP's name being the first, and then its own name. */
  path: string[];
  size: number;
}

export interface Placed<File> {
  file: File;
  kind: FileKind;
  to: [FolderName, ...string[]];
}

export interface DropPlan<File> {
  placed: Placed<File>[];
  refused: { file: File; cause: Message }[];
  /** Covers, notes and programs, which come with an album or a game and are no mistake. */
  ignored: File[];
}

/** Folders that say what is in them, or how a program was built, and so name no theme and no album. */
const NAMELESS = /^(textures?|sounds?|levels?|music|content|images|sprites|bin|debug|release|x86|x64)$/i;

/** `defaultTheme` names the pictures of a folder that has no name of its own. */
export function planDrop<File extends Dropped>(files: File[], defaultTheme: string): DropPlan<File> {
  const plan: DropPlan<File> = { placed: [], refused: [], ignored: [] };
  const visible = files.filter(({ path }) => path.length === 1 || !path.filter(isNamed).some(isJunk));
  const themeOf = ({ path }: File): string => namedFolders(path).at(-1) ?? defaultTheme;
  const themes = new Set(
    visible.filter(({ path }) => path.length > 1 && kindOf(nameOf(path)) === 'texture').map(themeOf),
  );
  const used = new Set<string>();

  for (const file of visible) {
    const name = nameOf(file.path);
    const isLoose = file.path.length === 1;
    const kind = kindOf(name, file.size, !isLoose);
    if (!kind) {
      const cause = adviceOn(name)?.cause;
      const isCover = cause?.code === 'unknownTexture' && !themes.has(themeOf(file));
      if (isLoose || (cause && !isCover && cause.code !== 'playlist'))
        plan.refused.push({ file, cause: cause ?? message('unknownKind') });
      else plan.ignored.push(file);
      continue;
    }
    // Effects with no pictures stay loose: as a theme, they would hide every pack's world.
    const inTheme = !isLoose && (kind === 'texture' || kind === 'effect') && themes.has(themeOf(file));
    const album = kind === 'track' ? namedFolders(file.path).slice(-LIMITS.folderDepth) : [];
    const to: Placed<File>['to'] = inTheme ? ['textures', themeOf(file), name] : [KINDS[kind].folder, ...album, name];
    // A second pack or track of one name gets a number, but a texture's name is its meaning.
    const key = foldName(to.join('/'));
    if (used.has(key) && (kind === 'texture' || kind === 'effect')) plan.ignored.push(file);
    else plan.placed.push({ file, kind, to });
    used.add(key);
  }
  return plan;
}

function nameOf(path: string[]): string {
  return portableName(path[path.length - 1]);
}

/** An archive may climb with `..`, which counts for nothing here. */
function isNamed(part: string): boolean {
  return portableName(part).trim() !== '';
}

/** Without the twin that `Frost.zip` holding `Frost/` makes. */
function namedFolders(path: string[]): string[] {
  const names = path
    .slice(0, -1)
    .filter(isNamed)
    .map(portableName)
    .filter((name) => !NAMELESS.test(name));
  return names.filter((name, index) => foldName(name) !== foldName(names[index + 1] ?? ''));
}
