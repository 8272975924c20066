import { writeFileSync } from 'node:fs';
import { drawContactSheet } from './contact-sheet.ts';
import { readCampaign } from './packs.ts';

const SHEET = 'docs/images/campaign.png';
const TILE_PIXELS = 16;

const packs = readCampaign('levels');
const sheet = drawContactSheet(packs, 'textures', TILE_PIXELS);
writeFileSync(SHEET, sheet);
console.log(`${SHEET}: ${packs.flatMap((pack) => pack.levels).length} levels, ${Math.round(sheet.length / 1024)} KiB`);
