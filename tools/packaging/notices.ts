import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { ROOT } from '../support/bundle.ts';

export const NOTICES_NAME = 'THIRD-PARTY-NOTICES.txt';

const BUNDLED_SOURCES = ['electron', 'renderer', 'shared'];
const IMPORTED_PACKAGE = /\b(?:from '|import '|import\('|url\(")((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/[^'"]*)?['"]/g;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** Electron is no part of the bundle and brings its own notices; type declarations leave no code. */
function isBundled(name: string): boolean {
  return !isBuiltin(name) && name !== 'electron' && !/^@types\/|\/types$/.test(name);
}

function importedPackages(): string[] {
  return BUNDLED_SOURCES.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(tsx?|css)$/.test(file))
      .flatMap((file) => [...readFileSync(join(ROOT, folder, file), 'utf8').matchAll(IMPORTED_PACKAGE)])
      .map(([, name]) => name),
  );
}

/** Not `require.resolve`, which a package's `exports` can keep from its package.json. */
function folderOf(name: string, importer: string): string {
  const folder = join(importer, 'node_modules', name);
  if (existsSync(folder)) return folder;
  if (dirname(importer) === importer) throw new Error(`The package ${name} is not installed.`);
  return folderOf(name, dirname(importer));
}

/** The licences of every library that the game imports, and of all that those depend on. */
export function thirdPartyNotices(): string {
  const notices = new Map<string, string>();
  const add = (name: string, importer: string): void => {
    if (!isBundled(name)) return;
    const folder = folderOf(name, importer);
    const { version, license, author, dependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const title = `${name} ${version} (${license})`;
    if (notices.has(title)) return;
    const texts = readdirSync(folder)
      .filter((file) => LICENCE_FILE.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8').trim());
    const credit = `By ${author?.name ?? author ?? 'its authors'}, under the ${license} licence.`;
    notices.set(title, texts.join('\n\n') || credit);
    for (const dependency of Object.keys(dependencies ?? {})) add(dependency, folder);
  };
  for (const name of importedPackages()) add(name, ROOT);
  const sections = [...notices].map(([title, text]) => `${title}\n${'='.repeat(title.length)}\n\n${text}\n`).sort();
  return ['Heartbreaker contains these libraries and this typeface.\n', ...sections].join('\n\n');
}
