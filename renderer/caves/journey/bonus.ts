// Marks open the bonus levels. Nothing about that is stored: it all follows from the player's wins.
import type { Level, PackLevel } from '../../../shared/caves/level.ts';
import { canBeWon } from '../../../shared/caves/level.ts';
import type { LibraryPack } from '../../../shared/library.ts';
import type { Progress } from '../../../shared/saves/progress.ts';
import { t } from '../../ui/words.ts';
import { type Entry, neighbour, type Packs } from '../levels/navigation.ts';
import { shownMarks } from '../progress/marks.tsx';
import { countSolved } from '../progress/records.ts';
import { isBonus, worldOf } from './worlds.ts';

const [FIRST_NEEDS, EACH_NEEDS_MORE, LAST_NEEDS] = [20, 10, 160];
/** Those figures are for this many ordinary levels, and shrink if the player has removed some. */
const ORDINARY_LEVELS = 85;
const SLICE_MS = 12;

export interface Tally {
  earned: number;
  possible: number;
}

/** How far a player has come in the campaign. */
export interface Standing extends Tally {
  /** The bonus levels that are still locked, in order, each with the marks that open it. */
  locked: Map<PackLevel, number>;
}

export function tallyOf(progress: Progress, levels: readonly Level[]): Tally {
  const marks = levels.filter(canBeWon).flatMap((level) => Object.values(shownMarks(progress, level)));
  return { earned: marks.filter(Boolean).length, possible: marks.length };
}

/** A bonus level that has been solved stays open, whatever becomes of the other packs. */
export function standingOf(progress: Progress, campaign: readonly LibraryPack[]): Standing {
  const levelsOf = (packs: readonly LibraryPack[]): PackLevel[] => packs.flatMap(({ levels }) => levels);
  const tally = tallyOf(progress, levelsOf(campaign));
  const ordinary = levelsOf(campaign.filter((pack) => !isBonus(pack))).filter(canBeWon);
  const share = Math.min(1, ordinary.length / ORDINARY_LEVELS);
  const locked = new Map<PackLevel, number>();
  for (const level of levelsOf(campaign.filter(isBonus))) {
    const needed = Math.ceil(share * Math.min(FIRST_NEEDS + EACH_NEEDS_MORE * (level.number - 1), LAST_NEEDS));
    if (tally.earned < needed && !countSolved(progress, [level])) locked.set(level, needed);
  }
  return { ...tally, locked };
}

/**
 * Without any pack whose file cannot be read. A level's marks take a replay or two the first time, so this works them
 * out a slice at a time, and `standingOf` then holds up no key.
 */
export async function openCampaign({ packs, openPacks }: Packs, progress: Progress): Promise<LibraryPack[]> {
  const opened = await Promise.all(packs.value.filter(worldOf).map((pack) => openPacks.open(pack)));
  const campaign = opened.filter((pack) => pack !== undefined);
  let since = performance.now();
  for (const level of campaign.flatMap(({ levels }) => levels)) {
    shownMarks(progress, level);
    if (performance.now() - since < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
  return campaign;
}

/** As `neighbour`, but past locked levels. `passed` is the first of those. */
export async function openNeighbour(
  app: Packs,
  progress: Progress,
  from: Entry,
  offset: 1 | -1,
): Promise<{ entry?: Entry; passed?: Entry }> {
  const nearest = await neighbour(app, from, offset);
  if (!nearest || !isBonus(nearest.pack)) return { entry: nearest };
  const numbers = [...standingOf(progress, await openCampaign(app, progress)).locked.keys()].map(
    ({ number }) => number,
  );
  let entry: Entry | undefined = nearest;
  while (entry && isBonus(entry.pack) && numbers.includes(entry.level.number))
    entry = await neighbour(app, entry, offset);
  return { entry, passed: entry === nearest ? undefined : nearest };
}

export function describeTally({ earned, possible }: Tally): string {
  return t('{earned} of {possible} marks', { earned, possible });
}

export function describeLock(needed: number, { earned }: Tally): string {
  return t('{needed, plural, one {Opens with # mark} other {Opens with # marks}}. You have {earned}.', {
    needed,
    earned,
  });
}

/** Undefined once every bonus level is open. */
export function describeNextBonus({ earned, locked }: Standing): string | undefined {
  const [needed] = locked.values();
  if (needed === undefined) return undefined;
  return t('{count, plural, one {# more mark opens} other {# more marks open}} a bonus level', {
    count: needed - earned,
  });
}
