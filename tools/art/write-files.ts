import { mkdirSync, writeFileSync } from 'node:fs';

/** Saves a generator's output, given by path in the repository. */
export function writeFiles(files: Map<string, Buffer>): void {
  for (const [path, bytes] of files) {
    const file = new URL(`../../${path}`, import.meta.url);
    mkdirSync(new URL('.', file), { recursive: true });
    writeFileSync(file, bytes);
  }
  console.log(`Wrote ${files.size} files.`);
}
