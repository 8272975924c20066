// Every npm script starts here. It is plain JavaScript because a fresh clone has nothing installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const [task, ...args] = process.argv.slice(2);

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  return existsSync(join(root, file)) ? JSON.parse(readFileSync(join(root, file), 'utf8')).packages : {};
}

/** @returns {boolean} */
function isInstalled() {
  // npm writes this when an install is complete, and before it runs `prepare`.
  const present = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(([path, { version, optional }]) =>
    path in present ? present[path].version === version : optional || path === '',
  );
}

/** @returns {void} */
function install() {
  console.error('Installing packages...');
  // Run by `npm pack --dry-run` or `npm install --global`, npm would inherit those options.
  const command = 'npm ci --include=dev --ignore-scripts --no-dry-run --no-global --loglevel=error';
  // To stderr, so that the output of a command such as `npm pack --json` stays clean.
  const { status } = spawnSync(command, { cwd: root, stdio: ['inherit', 2, 2], shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

// npm only warns about `engines`. These are the releases that can `require` an ES module, as Electron's installer does.
if (!process.features.require_module) {
  console.error(`Heartbreaker needs Node 20.19 or a later 20, or else 22.12 or later. This is ${process.version}.`);
  process.exit(1);
}
if (!isInstalled()) install();
const script = [join(root, 'tools', `${task}.ts`), join(root, 'tools', task, 'index.ts')].find(existsSync);
if (!script) throw new Error(`There is no task named ${task}.`);
process.argv = [process.execPath, script, ...args];
(await import('tsx/esm/api')).register();
await import(pathToFileURL(script).href);
