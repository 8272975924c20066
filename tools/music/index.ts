// Renders every piece, or those whose track numbers are given.
import { mkdirSync } from 'node:fs';
import { FOLDER, fileOf, LOUDNESS, PIECES, tagsOf, trackOf } from './album.ts';
import { measure, writeMp3 } from './ffmpeg.ts';
import { harmonyFaults } from './harmony.ts';
import { render } from './render.ts';

const asked = process.argv.slice(2);
const unknown = asked.find((track) => !PIECES[Number(track) - 1]);
if (unknown !== undefined) {
  console.error(`There is no track "${unknown}". Give numbers from 1 to ${PIECES.length}, or none for all.`);
  process.exit(2);
}

mkdirSync(FOLDER, { recursive: true });
for (const piece of asked.length ? asked.map((track) => PIECES[Number(track) - 1]) : PIECES) {
  for (const fault of harmonyFaults(piece)) console.warn(fault);
  const samples = render(piece);
  writeMp3(fileOf(piece), samples, LOUDNESS - measure(samples).loudness, tagsOf(piece));
  const { loudness, range, peak } = measure(fileOf(piece));
  console.log(`${trackOf(piece)}. ${piece.title}: ${loudness} LUFS, range ${range} LU, true peak ${peak} dBTP`);
}
