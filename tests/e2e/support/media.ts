import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'vitest';
import { findProgram } from '../../../tools/support/virtual-display.ts';
import { need } from '../../support/reference.ts';
import { freshFolders } from './folders.ts';

/** Files as another program writes them. `source` is an FFmpeg generator; each output is a name and its options. */
export function encode(context: TestContext, source: string, outputs: Record<string, string[]>) {
  need(context, findProgram('ffmpeg'), 'FFmpeg');
  const folder = freshFolders(context).assets;
  const args = Object.entries(outputs).flatMap(([name, options]) => [...options, join(folder, name)]);
  execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', source, ...args], { timeout: 60_000 });
  return Object.fromEntries(Object.keys(outputs).map((name) => [name, readFileSync(join(folder, name))]));
}

export const tags = (title: string, artist: string) => ['-metadata', `title=${title}`, '-metadata', `artist=${artist}`];
