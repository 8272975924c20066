// A drop from start to end: open it, try each file, ask once about names that are taken, add, and sum up.
import pMap from 'p-map';
import { parseAnyPack } from '../../shared/caves/formats/any-pack.ts';
import { type Placed, planDrop } from '../../shared/drop-plan.ts';
import { faultInSize, isZipName, KINDS } from '../../shared/file-kinds.ts';
import { baseName, unusedName } from '../../shared/file-names.ts';
import type { Archive, Problem } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/words/message.ts';
import type { App } from '../app.ts';
import { checkTrack, EFFECT_DECODER } from '../audio/decoding.ts';
import { pictureDecoder } from '../graphics/pictures.ts';
import { Unusable } from '../state/asset-loader.ts';
import { ask } from '../ui/dialog.ts';
import { t } from '../ui/words.ts';
import { asDropped, checkArchiveSize, type DroppedFile, filesInFolder, filesInZip } from './bundles.ts';
import { type Outcome, summaryOf, themeOf } from './drop-summary.ts';

/** A file that the game could use. */
interface Usable extends Placed<DroppedFile> {
  blob: Blob;
  hash: string;
}

const SUMMARY_MS = 8000;

export async function addDropped(app: App, items: (File | FileSystemDirectoryEntry)[]): Promise<Problem[]> {
  const problems: Problem[] = [];
  const files: DroppedFile[] = [];
  for (const item of items) {
    try {
      if (item instanceof File && !isZipName(item.name)) files.push(asDropped(item));
      else
        files.push(
          ...withSomethingToAdd(await (item instanceof File ? filesInZip(item.name, item) : filesInFolder(item))),
        );
    } catch (error) {
      problems.push(refusal(item.name, error));
    }
  }
  return [...problems, ...(await addFiles(app, files)).problems];
}

/** An archive stays in its folder unless something came of it. */
export async function addArchive(app: App, { id, file, url, size }: Archive): Promise<Problem[]> {
  try {
    checkArchiveSize(size);
    const zip = await (await fetch(url)).blob();
    const { problems, isDealtWith } = await addFiles(app, withSomethingToAdd(await filesInZip(baseName(file), zip)));
    const failure = isDealtWith && (await app.host.call('removeArchive', id));
    return failure ? [...problems, failure] : problems;
  } catch (error) {
    return [refusal(file, error)];
  }
}

function withSomethingToAdd(files: DroppedFile[]): DroppedFile[] {
  const { placed, refused } = planDrop(files, '');
  if (placed.length + refused.length === 0) throw new Unusable(message('nothingToAdd'));
  return files;
}

async function addFiles(app: App, files: DroppedFile[]): Promise<{ problems: Problem[]; isDealtWith: boolean }> {
  const { placed, refused, ignored } = planDrop(files, t('My theme'));
  const problems = refused.map(({ file, cause }) => refusal(file.label, new Unusable(cause)));
  if (placed.length > 1) app.notices.tell('drop', t('Adding your files…'), undefined, Infinity);
  const tryOne = (item: Placed<DroppedFile>): Promise<Usable[]> =>
    tryOut(item).then(
      (usable) => [usable],
      (error) => {
        // A game's folder holds other XML than levels.
        if (item.file.path.length > 1 && item.kind === 'pack' && error.holdsNoLevels) ignored.push(item.file);
        else problems.push(refusal(item.file.label, error));
        return [];
      },
    );
  const usable = (await pMap(placed, tryOne, { concurrency: 2 })).flat();
  const outcomes: Outcome[] = [];
  try {
    for (const { blob, to, kind, file, ifTaken } of await settleNames(app, usable)) {
      const bytes = new Uint8Array(await blob.arrayBuffer());
      const result = await app.host.call('addFile', { path: to, bytes, ifTaken });
      if (result.status === 'refused') problems.push({ ...result.problem, file: file.label });
      else outcomes.push({ ...result, kind });
    }
    await app.host.call('refreshLibrary', null);
  } catch (error) {
    problems.push(refusal(files[0].label, error));
  }

  // Someone who drops a theme wants to see it.
  const theme = outcomes.map(themeOf).find(Boolean);
  if (theme) app.chooseTheme(theme);
  if (outcomes.length > 0) app.notices.tell('drop', ...summaryOf(outcomes, ignored.length, theme), SUMMARY_MS);
  else app.notices.withdraw('drop');
  return {
    problems,
    isDealtWith: usable.length > 0 && !problems.some(({ file }) => usable.some((item) => item.file.label === file)),
  };
}

/** Really decodes it, so that a bad file never takes a good one's place. */
async function tryOut(item: Placed<DroppedFile>): Promise<Usable> {
  const { file, kind, to } = item;
  const fault =
    file.size > LIMITS.droppedFileBytes && kind === 'track'
      ? message('tooLargeToDrop')
      : faultInSize(file.size, KINDS[kind].byteLimit);
  if (fault) throw new Unusable(fault);
  const blob = await file.read();
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  const name = to[to.length - 1];
  if (kind === 'track') await checkTrack(blob);
  else if (kind === 'pack') checkPack(name, bytes);
  else {
    const decoder = kind === 'texture' ? pictureDecoder() : EFFECT_DECODER;
    const { cost, decode } = await decoder.examine(bytes, { id: '', file: name });
    if (cost.some((part, index) => part > decoder.budget[index])) throw new Unusable(decoder.overBudget);
    await decode();
  }
  return { ...item, blob, hash: Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('') };
}

function checkPack(name: string, bytes: Uint8Array): void {
  const { levels, problems } = parseAnyPack(name, bytes);
  if (levels.length > 0) return;
  const cause = problems[0].message;
  throw Object.assign(new Unusable(cause), {
    holdsNoLevels: ['noXmlLevels', 'noHlLevels', 'setNotBdcff'].includes(cause.code),
  });
}

/** Asks once, and gives the files to add, each with where and how. */
async function settleNames(app: App, usable: Usable[]): Promise<(Usable & { ifTaken: 'replace' | 'rename' })[]> {
  const isTaken = await app.host.call(
    'findTaken',
    usable.map(({ to, hash }) => ({ path: to, hash })),
  );
  const taken = usable.filter((_, index) => isTaken[index]);
  const answer =
    taken.length > 0
      ? await askAboutTaken(
          app,
          taken.map(({ to }) => to.join('/')),
        )
      : 'both';
  const goesByName = ({ kind }: Usable): boolean => kind === 'texture' || kind === 'effect';
  let adding = answer === 'replace' || answer === 'both' ? usable : usable.filter((item) => !taken.includes(item));

  if (answer === 'both') {
    // A texture cannot take another name. The player's loose ones become a theme, and a theme gets a number.
    const only = taken.filter((item) => goesByName(item) && item.to.length === 2).map(({ to }) => to[1]);
    const made = only.length > 0 && (await app.host.call('keepAsTheme', { name: t('My theme'), only }));
    if (made && 'problem' in made) app.notices.warn([made.problem]);
    else if (made) app.notices.tell('theme', t('Your earlier files are now the theme “{name}”', { name: made.theme }));
    const themes = app.library.value.themes.map(({ name }) => name);
    const crowded = new Set(taken.filter((item) => goesByName(item) && item.to.length > 2).map(({ to }) => to[1]));
    adding = adding.map((item) => {
      const [folder, theme, name] = item.to;
      return folder === 'textures' && crowded.has(theme)
        ? { ...item, to: [folder, unusedName(theme, themes), name] }
        : item;
    });
  }
  return adding.map((item) => {
    const isFirst = adding.find(({ to }) => `${to}` === `${item.to}`) === item;
    const replaces = goesByName(item) || (answer === 'replace' && isFirst && taken.includes(item));
    return { ...item, ifTaken: replaces ? 'replace' : 'rename' };
  });
}

function askAboutTaken(app: App, files: string[]): Promise<'both' | 'replace' | 'mine' | undefined> {
  const values = { count: files.length, others: files.length - 1, file: files[0] };
  return ask(
    app,
    t('{count, plural, one {Replace your file?} other {Replace your files?}}', values),
    t(
      '{others, plural, =0 {You already have {file}.} one {You already have {file} and # more of these.} other {You already have {file} and # more of these.}} Whatever is replaced can be put back from Your files.',
      values,
    ),
    {
      both: t('Keep both'),
      replace: t('{count, plural, one {Replace it} other {Replace them}}', values),
      mine: t('Keep mine'),
    },
  );
}

function refusal(file: string, error: unknown): Problem {
  return {
    file,
    cause: error instanceof Unusable ? error.cause : message('unreadableDrop'),
    instead: message('notAdded'),
  };
}
