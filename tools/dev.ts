// Plays a build that follows the source: an edit to the page reloads it, and one to the host restarts the game.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { bundlePart, CLI, clearBundle, PARTS, type Part, ROOT } from './support/bundle.ts';

/** The page asks which build is current, so that neither host needs any code for development. */
const RELOADER = `let first;
setInterval(async () => {
  const build = await fetch('build.txt').then((reply) => reply.text(), () => '');
  first ||= build;
  if (build && build !== first) location.reload();
}, 300);`;

const reloadPage: Plugin = {
  name: 'reload-page',
  transformIndexHtml: () => [{ tag: 'script', attrs: { type: 'module', src: 'reloader.js' } }],
  generateBundle(): void {
    this.emitFile({ type: 'asset', fileName: 'reloader.js', source: RELOADER });
  },
  // Last, so that a page which sees it finds the whole new build.
  writeBundle: () => writeFileSync(join(ROOT, 'dist', 'renderer', 'build.txt'), String(Date.now())),
};

const built = new Set<Part>();
let game: ChildProcess | undefined;
let restarts = Promise.resolve();
let timer: NodeJS.Timeout | undefined;

async function restart(): Promise<void> {
  if (game) {
    game.removeAllListeners('exit').kill();
    await once(game, 'exit');
  }
  game = spawn(process.execPath, [CLI, ...process.argv.slice(2)], { cwd: process.env.INIT_CWD, stdio: 'inherit' });
  game.on('exit', (status) => process.exit(status ?? 1));
}

function onBuilt(part: Part): void {
  const pageOnly = part === 'page' && built.has(part);
  built.add(part);
  if (pageOnly || built.size < PARTS.length) return;
  // An edit in shared/ rebuilds several parts at once.
  clearTimeout(timer);
  timer = setTimeout(() => {
    restarts = restarts.then(restart);
  }, 300);
}

clearBundle();
process.on('SIGTERM', () => (game ? game.kill() : process.exit()));
for (const part of PARTS) {
  await bundlePart(part, {
    build: { watch: {}, minify: false, sourcemap: 'inline' },
    plugins: [part === 'page' && reloadPage, { name: 'restart-game', writeBundle: () => onBuilt(part) }],
  });
}
