// Textures and effects, which go by name: the loose ones, the themes and the game's own.

import type { EffectName, TextureName } from '../../shared/asset-names.ts';
import { type AssetName, effectNamed, isPictureName, isSoundName, textureNamed } from '../../shared/file-kinds.ts';
import { foldName, inNaturalOrder } from '../../shared/file-names.ts';
import type { AssetFile, Assets, Layer, Theme } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/words/message.ts';
import { FolderScan, type FoundFile } from './scan.ts';

const ROLES = ['home', 'other', 'built-in'] as const;

type Named<Name> = Omit<FoundFile, 'name'> & AssetName<Name>;

export function assetsOf(files: FoundFile[], scan = new FolderScan()): Assets {
  const only = (fits: (name: string) => boolean): FoundFile[] => files.filter(({ name }) => fits(name));
  return {
    textures: layersOf<TextureName>(only(isPictureName), textureNamed, scan).map(withLitBomb),
    effects: layersOf<EffectName>(only(isSoundName), effectNamed, scan),
  };
}

/** A theme is a subfolder, however its files are nested inside it. */
export function themesOf(files: FoundFile[], scan: FolderScan): Theme[] {
  const byName = new Map<string, FoundFile[]>();
  for (const file of files) {
    const [folder] = file.within;
    if (folder) byName.set(foldName(folder), [...(byName.get(foldName(folder)) ?? []), file]);
  }
  const themes = [...byName.values()].map((own) => ({
    name: own[own.length - 1].within[0],
    builtIn: own.some(({ place }) => place.role === 'built-in'),
    ...assetsOf(own, scan),
  }));
  return inNaturalOrder(themes);
}

/** One layer for each place, best first. */
function layersOf<Name extends string>(
  files: FoundFile[],
  read: (fileName: string) => AssetName<Name> | undefined,
  scan: FolderScan,
): Layer<Name>[] {
  const named = files.flatMap((file) => {
    const meaning = read(file.name);
    return meaning ? [{ ...file, ...meaning }] : [];
  });
  const places = ROLES.flatMap((role) => files.find(({ place }) => place.role === role)?.place ?? []);
  const layers = places.map((): Layer<Name> => ({}));
  for (const name of new Set(named.map((file) => file.name))) {
    const rivals = named.filter((file) => file.name === name);
    const chosen = places.map((place) => choose(rivals.filter((file) => file.place === place)));
    for (const [index, frames] of chosen.entries()) if (frames.length > 0) layers[index][name] = frames.map(assetOf);
    reportHidden(rivals, chosen.find((frames) => frames.length > 0) ?? [], scan);
  }
  return layers;
}

/**
 * Numbered frames win over a strip, and a strip over a plain file. After that, the player's work wins over an untouched
 * copy of ours, a PNG or a WAV over any other format, and then the newer file.
 */
function choose<Name>(files: Named<Name>[]): Named<Name>[] {
  const rank = ({ file, isCopy }: Named<Name>): number => (isCopy ? -1 : Number(/\.(png|wav)$/i.test(file)));
  const worstFirst = [...files].sort((a, b) => rank(a) - rank(b) || a.changedAt - b.changedAt);
  const byNumber = new Map(worstFirst.flatMap((file) => (file.frame === undefined ? [] : [[file.frame, file]])));
  const frames = [...byNumber].sort(([a], [b]) => a - b).map(([, file]) => file);
  if (frames.length > 0) return frames.slice(0, LIMITS.framesInTexture);
  const strips = worstFirst.filter(({ strip }) => strip !== undefined);
  return (strips.length > 0 ? strips : worstFirst).slice(-1);
}

function reportHidden<Name>(files: Named<Name>[], shown: Named<Name>[], scan: FolderScan): void {
  const unused = files.filter((file) => !shown.includes(file) && file.place.role !== 'built-in');
  const last = shown[shown.length - 1];
  const surplus = unused.filter(({ place, frame }) => place === last.place && Number(frame) > Number(last.frame));
  if (surplus.length > 0) {
    const instead = surplus.length > 1 ? message('skippedWithOthers', { count: surplus.length - 1 }) : undefined;
    scan.report(surplus[0], message('tooManyFrames', { limit: LIMITS.framesInTexture }), instead);
  }
  for (const file of unused.filter((other) => !surplus.includes(other))) {
    const rival = shown.find(({ frame }) => frame === file.frame) ?? shown[0];
    scan.report(file, message('hiddenBy', { file: rival.file }));
  }
}

/** In XNADash, Bomb0 and Bomb1 are the resting and the lit bomb. Any other numbers make an animation. */
function withLitBomb(layer: Layer<TextureName>): Layer<TextureName> {
  const { Bomb: frames = [], BombLit } = layer;
  const isPair = frames.length === 2 && frames.every(({ file }, index) => /(\d+)\.\w+$/.exec(file)?.[1] === `${index}`);
  return isPair && !BombLit ? { ...layer, Bomb: [frames[0]], BombLit: [frames[1]] } : layer;
}

function assetOf({ id, file, place, isCopy }: Omit<FoundFile, 'name'>): AssetFile {
  return place.role === 'built-in' ? { id, file, own: true } : { id, file, ...(isCopy && { isCopy }) };
}
