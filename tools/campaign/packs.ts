import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAnyPack } from '../../shared/caves/any-pack.ts';
import type { Pack } from '../../shared/caves/level.ts';

/** The campaign's packs, in playing order. Their numbered names set them apart from a player's own files. */
export function readCampaign(folder: string): Pack[] {
  return readdirSync(folder)
    .filter((name) => /^\d\d-.+\.(xml|bd)$/.test(name))
    .sort()
    .map((name) => parseAnyPack(name, readFileSync(join(folder, name))));
}
