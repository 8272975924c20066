// Draws every picture, or with arguments only those whose paths hold one of them.
import { readdirSync, rmSync } from 'node:fs';
import { artFiles } from './files.ts';
import { listFormerPictures } from './former-pictures.ts';
import { toPng } from './kit/png.ts';
import { writeFiles } from './write-files.ts';

const wanted = process.argv.slice(2);
const chosen = [...artFiles()].filter(([path]) => wanted.length === 0 || wanted.some((part) => path.includes(part)));
const files = new Map(chosen.map(([path, draw]) => [path, toPng(draw())]));
// A strip's name includes its frame count, so an old strip would otherwise stay beside the new one.
const worlds = new URL('../../worlds/', import.meta.url);
for (const file of wanted.length === 0 ? readdirSync(worlds, { recursive: true, encoding: 'utf8' }) : [])
  if (file.endsWith('.png')) rmSync(new URL(file, worlds));
writeFiles(files);
listFormerPictures();
