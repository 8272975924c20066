import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

export function readTraces(path: string | URL) {
  return gunzipSync(readFileSync(path))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
