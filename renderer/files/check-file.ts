// A dropped file is really decoded before it is added, so that a bad one never takes a good one's place.

import { endsEarly, parseAnyPack } from '../../shared/caves/any-pack.ts';
import type { Placed } from '../../shared/drop-plan.ts';
import { faultInSize, KINDS, needsTiming } from '../../shared/file-kinds.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/words/message.ts';
import { SHORTEST_TRACK_SECONDS } from '../audio/cut-short.ts';
import { checkTrack, EFFECT_DECODER } from '../audio/decoding.ts';
import { pictureDecoder } from '../graphics/pictures.ts';
import { Unusable } from '../state/asset-loader.ts';
import type { DroppedFile } from './bundles.ts';

/** A file that the game could use. */
export interface Usable extends Placed<DroppedFile> {
  blob: Blob;
  hash: string;
}

/** Throws `Unusable` if it is not. */
export async function checkFile(item: Placed<DroppedFile>): Promise<Usable> {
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
  if (kind === 'track') await checkTrack(blob, bytes);
  else if (kind === 'pack') checkPack(name, bytes);
  else {
    const decoder = kind === 'texture' ? pictureDecoder() : EFFECT_DECODER;
    const { cost, decode } = await decoder.examine(bytes, { id: '', file: name });
    if (cost.some((part, index) => part > decoder.budget[index])) throw new Unusable(decoder.overBudget);
    // Part of a compressed sound still decodes. This comes first, since decoding uses up `bytes`.
    if (needsTiming(name, blob.size) && cost[0] > 2 * SHORTEST_TRACK_SECONDS) await checkTrack(blob, bytes);
    await decode();
  }
  return { ...item, blob, hash: Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('') };
}

/** True for XML that belongs to some other program. */
export function isNoPack(error: unknown): boolean {
  return error instanceof Unusable && ['noXmlLevels', 'noHlLevels', 'setNotBdcff'].includes(error.cause.code);
}

function checkPack(name: string, bytes: Uint8Array): void {
  const { levels, problems } = parseAnyPack(name, bytes);
  if (levels.length === 0) throw new Unusable(problems[0].message);
  if (endsEarly(name, bytes)) throw new Unusable(message('cutShort'));
}
