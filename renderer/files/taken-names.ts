// What becomes of dropped files whose names the player has already. A theme is replaced or kept whole.
import { foldName, unusedName } from '../../shared/file-names.ts';
import type { App } from '../app.ts';
import { ask } from '../ui/dialog.tsx';
import { t } from '../ui/words.ts';
import type { Usable } from './check-file.ts';

export interface Addition extends Usable {
  ifTaken: 'replace' | 'rename';
  /** Clears the way first: removes the player's theme of this name, or moves their loose files into a theme. */
  makeRoom?(): Promise<boolean>;
  /** Its whole theme is there already. */
  isSame?: boolean;
}

export type DropNeeds = Pick<App, 'host' | 'library' | 'screens' | 'notices' | 'chooseTheme'>;

type Answer = 'both' | 'replace' | 'mine';

export function themeIn({ to }: Usable): string | undefined {
  return to[0] === 'textures' && to.length > 2 ? to[1] : undefined;
}

/** Asks once, and gives the files to add, each with where and how. Undefined if the player backs out. */
export async function settleNames(app: DropNeeds, usable: Usable[]): Promise<Addition[] | undefined> {
  const singles = usable.filter((item) => !themeIn(item));
  const isTaken = await app.host.call(
    'findTaken',
    singles.map(({ to, hash }) => ({ path: to, hash })),
  );
  const taken = new Set(singles.filter((_, index) => isTaken[index]));
  const themes = await Promise.all(
    groupThemes(usable).map(async (items) => {
      const name = items[0].to[1];
      const files = items.map(({ to, hash }) => ({ name: to[2], hash }));
      return { name, items, standing: await app.host.call('compareTheme', { name, files }) };
    }),
  );
  const contested = [
    ...themes.flatMap(({ name, standing }) => (standing === 'taken' ? t('the theme “{name}”', { name }) : [])),
    ...[...taken].map(({ to }) => to.join('/')),
  ];
  const answer = contested.length > 0 ? await askAboutTaken(app, contested) : 'both';
  if (!answer) return undefined;

  const names = [...app.library.value.themes, ...themes].map(({ name }) => name);
  const themed = themes.flatMap(({ name, items, standing }): Addition[] => {
    if (standing === 'taken' && answer === 'mine') return [];
    const isReplaced = standing === 'taken' && answer === 'replace';
    const folder = isReplaced || standing === 'free' || standing === 'same' ? name : unusedName(name, names);
    names.push(folder);
    const makeRoom = isReplaced ? once(() => removeTheme(app, name)) : undefined;
    const isSame = standing === 'same';
    return items.map((item) => ({
      ...item,
      to: ['textures', folder, item.to[2]],
      ifTaken: 'replace',
      makeRoom,
      isSame,
    }));
  });
  // Themes first, so that one made of the player's loose files cannot take a name that is about to be used.
  return [...themed, ...settleSingles(app, singles, taken, answer)];
}

function groupThemes(usable: Usable[]): Usable[][] {
  const names = new Set(usable.flatMap((item) => themeIn(item) ?? []).map(foldName));
  return [...names].map((name) => usable.filter((item) => foldName(themeIn(item) ?? '') === name));
}

function settleSingles(app: DropNeeds, singles: Usable[], taken: Set<Usable>, answer: Answer): Addition[] {
  const goesByName = ({ kind }: Usable): boolean => kind === 'texture' || kind === 'effect';
  // A texture cannot take another name, so the player's loose ones become a theme.
  const keepAsTheme = once(() =>
    moveIntoTheme(
      app,
      [...taken].filter(goesByName).map(({ to }) => to[1]),
    ),
  );
  const seen = new Set<string>();
  return singles
    .filter((item) => answer !== 'mine' || !taken.has(item))
    .map((item) => {
      const isFirst = !seen.has(`${item.to}`) && Boolean(seen.add(`${item.to}`));
      const replaces = goesByName(item) || (answer === 'replace' && isFirst && taken.has(item));
      const makeRoom = answer === 'both' && goesByName(item) && taken.has(item) ? keepAsTheme : undefined;
      return { ...item, ifTaken: replaces ? 'replace' : 'rename', makeRoom };
    });
}

async function removeTheme(app: DropNeeds, name: string): Promise<boolean> {
  const problem = await app.host.call('removeTheme', name);
  if (problem) app.notices.warn([problem]);
  return !problem;
}

async function moveIntoTheme(app: DropNeeds, only: string[]): Promise<boolean> {
  const made = await app.host.call('keepAsTheme', { name: t('My theme'), only });
  if ('problem' in made) app.notices.warn([made.problem]);
  else app.notices.tell('theme', t('Your earlier files are now the theme “{name}”', { name: made.theme }));
  return 'theme' in made;
}

function once(work: () => Promise<boolean>): () => Promise<boolean> {
  let result: Promise<boolean> | undefined;
  return () => {
    result ??= work();
    return result;
  };
}

function askAboutTaken(app: DropNeeds, files: string[]): Promise<Answer | undefined> {
  const values = { count: files.length, others: files.length - 1, file: files[0] };
  return ask(
    app.screens,
    t('{count, plural, one {Replace your file?} other {Replace your files?}}', values),
    t(
      '{others, plural, =0 {You already have {file}.} one {You already have {file} and # more of these.} other {You already have {file} and # more of these.}} Whatever is replaced can be put back from Make it yours.',
      values,
    ),
    {
      both: t('Keep both'),
      replace: t('{count, plural, one {Replace it} other {Replace them}}', values),
      mine: t('Keep mine'),
    },
  );
}
