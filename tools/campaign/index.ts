import { writeFileSync } from 'node:fs';
import { layOutBuiltIn } from '../support/built-in.ts';
import { drawContactSheet } from './contact-sheet.ts';
import { readCampaign } from './packs.ts';

const SHEET = 'docs/images/campaign.webp';
const QUALITY = 76;

layOutBuiltIn();
const packs = readCampaign('levels');
const sheet = await (await drawContactSheet(packs)).encode('webp', QUALITY);
writeFileSync(SHEET, sheet);
console.log(`${SHEET}: ${packs.flatMap((pack) => pack.levels).length} levels, ${Math.round(sheet.length / 1024)} KiB`);
