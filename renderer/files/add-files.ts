// A drop from start to end: open it, try each file, ask once about names that are taken, add, and sum up.
import pMap from 'p-map';
import { type Placed, planDrop } from '../../shared/drop-plan.ts';
import { isZipName, needsTiming } from '../../shared/file-kinds.ts';
import { baseName, foldName } from '../../shared/file-names.ts';
import { type Archive, type Problem, pathOfPack } from '../../shared/library.ts';
import { message } from '../../shared/words/message.ts';
import { soundSeconds } from '../audio/decoding.ts';
import { Unusable } from '../state/asset-loader.ts';
import { t } from '../ui/words.ts';
import { asDropped, checkArchiveSize, type DroppedFile, filesInFolder, filesInZip } from './bundles.ts';
import { checkFile, isNoPack, type Usable } from './check-file.ts';
import { DropProgress } from './drop-progress.tsx';
import { type Outcome, summaryOf, themeOf } from './drop-summary.ts';
import { type Addition, type DropNeeds, settleNames, themeIn } from './taken-names.ts';

const SUMMARY_MS = 8000;

export async function addDropped(app: DropNeeds, items: (File | FileSystemDirectoryEntry)[]): Promise<Problem[]> {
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

/** A ZIP is removed from its folder only once its files have been added. */
export async function addArchive(app: DropNeeds, { id, file, url, size }: Archive): Promise<Problem[]> {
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
  const { placed, refused, hidden } = planDrop(files, '');
  if (placed.length + refused.length + hidden.length === 0) throw new Unusable(message('nothingToAdd'));
  return files;
}

async function addFiles(app: DropNeeds, files: DroppedFile[]): Promise<{ problems: Problem[]; isDealtWith: boolean }> {
  for (const file of files.filter(({ path, size }) => needsTiming(path[path.length - 1], size)))
    file.seconds = await file.read().then(soundSeconds, () => undefined);
  const { placed, refused, hidden, ignored } = planDrop(files, t('My theme'));
  const problems = [
    ...refused.map(({ file, cause }) => refusal(file.label, new Unusable(cause))),
    ...hidden.map((folder) => refusal(folder, new Unusable(message('hiddenFolder')))),
  ];
  if (placed.length > 1) app.notices.tell('drop', t('Adding your files…'), undefined, Infinity);
  const usable = await checkAll(app, placed, ({ file, kind }, error) => {
    // Another game's folder may hold XML files that are not levels.
    if (file.path.length > 1 && kind === 'pack' && isNoPack(error)) ignored.push(file);
    else problems.push(refusal(file.label, error));
  });

  const outcomes: Outcome[] = [];
  const failures: Problem[] = [];
  let [additions, cancelled]: [Addition[] | undefined, number] = [undefined, 0];
  try {
    additions = usable && (await settleNames(app, usable));
    cancelled = await addAll(app, additions ?? [], outcomes, failures);
    await app.host.call('refreshLibrary', null);
  } catch (error) {
    failures.push(refusal(files[0].label, error));
  }
  // Someone who drops a theme wants to see it. One that comes as the world of a pack is for that pack alone.
  const added = new Set(outcomes.map(({ file }) => file));
  const worlds = app.library.value.packs.flatMap(
    (pack) => (added.has(`levels/${pathOfPack(pack)}`) && pack.theme) || [],
  );
  const theme = outcomes.map(themeOf).find((name) => name && !worlds.map(foldName).includes(foldName(name)));
  if (theme) app.chooseTheme(theme);
  const { assumedCodePage } = placed.find(({ file }) => file.assumedCodePage)?.file ?? {};
  const remarks = { ignored: ignored.length, theme, assumedCodePage, cancelled };
  if (outcomes.length > 0) app.notices.tell('drop', ...summaryOf(outcomes, remarks), SUMMARY_MS);
  else if (!additions && failures.length === 0) app.notices.tell('drop', t('Nothing was added'));
  else app.notices.withdraw('drop');
  const isDealtWith = Boolean(usable?.length && additions) && failures.length + cancelled === 0;
  return { problems: [...problems, ...failures], isDealtWith };
}

/** Undefined if the player cancels. */
async function checkAll(
  app: DropNeeds,
  placed: Placed<DroppedFile>[],
  onUnusable: (item: Placed<DroppedFile>, error: unknown) => void,
): Promise<Usable[] | undefined> {
  const progress = new DropProgress(app.screens, t('Checking your files…'), placed.length);
  async function check(item: Placed<DroppedFile>): Promise<Usable[]> {
    try {
      return progress.isCancelled ? [] : [await checkFile(item)];
    } catch (error) {
      onUnusable(item, error);
      return [];
    } finally {
      progress.step();
    }
  }
  const usable = await pMap(placed, check, { concurrency: 2 });
  progress.end();
  return progress.isCancelled ? undefined : usable.flat();
}

/** Returns how many the player cancelled. A theme that has been begun is finished first. */
async function addAll(
  app: DropNeeds,
  additions: Addition[],
  outcomes: Outcome[],
  failures: Problem[],
): Promise<number> {
  const progress = new DropProgress(app.screens, t('Adding your files…'), additions.length);
  try {
    for (const [index, addition] of additions.entries()) {
      const { blob, to, kind, file, ifTaken, makeRoom, isSame } = addition;
      const isMidTheme = index > 0 && themeIn(addition) && themeIn(addition) === themeIn(additions[index - 1]);
      if (progress.isCancelled && !isMidTheme) return additions.length - index;
      if (makeRoom && !(await makeRoom())) {
        failures.push(refusal(file.label, new Unusable(message('nameTaken'))));
        continue;
      }
      const result = isSame
        ? ({ status: 'same', file: to.join('/') } as const)
        : await app.host.call('addFile', { path: to, bytes: new Uint8Array(await blob.arrayBuffer()), ifTaken });
      if (result.status === 'refused') failures.push({ ...result.problem, file: file.label });
      else outcomes.push({ ...result, kind });
      progress.step();
    }
    return 0;
  } finally {
    progress.end();
  }
}

export function refusal(file: string, error: unknown): Problem {
  return {
    file,
    cause: error instanceof Unusable ? error.cause : message('unreadableDrop'),
    instead: message('notAdded'),
  };
}
