// Every npm script starts here. It is plain JavaScript because a fresh clone has nothing installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const [task, ...args] = process.argv.slice(2);

/** @returns {void} */
function installIfStale() {
  const stamp = join(root, 'node_modules', '.installed-lock');
  const wanted = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  // `prepare` runs inside an install, which must not start another.
  if (process.env.npm_lifecycle_event !== 'prepare' || !existsSync(join(root, 'node_modules', 'tsx'))) {
    console.log('Installing packages...');
    const { status } = spawnSync('npm ci --include=dev --ignore-scripts --loglevel=error', {
      cwd: root,
      stdio: 'inherit',
      shell: true,
    });
    if (status !== 0) process.exit(status ?? 1);
  }
  writeFileSync(stamp, wanted);
}

installIfStale();
const script = [join(root, 'tools', `${task}.ts`), join(root, 'tools', task, 'index.ts')].find(existsSync);
if (!script) throw new Error(`There is no task named ${task}.`);
process.argv = [process.execPath, script, ...args];
(await import('tsx/esm/api')).register();
await import(pathToFileURL(script).href);
