import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { InlineConfig } from 'vite';
import { layOutBuiltIn } from './built-in.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist', 'cli.cjs');

const SOURCES = ['electron', 'renderer', 'shared', 'package.json', 'package-lock.json', 'vite.config.ts'];
const STAMP = join(ROOT, 'dist', '.sources');

/** The modes of vite.config.ts. */
export const PARTS = ['page', 'main', 'cli', 'worker', 'preload'] as const;
export type Part = (typeof PARTS)[number];

export async function bundlePart(mode: Part | 'bench', extra: InlineConfig = {}): Promise<void> {
  const { build } = await import('vite');
  await build({ configFile: join(ROOT, 'vite.config.ts'), mode, logLevel: 'warn', ...extra });
}

/** Leaves only the built-in files, brought up to date. */
export function clearBundle(): void {
  const dist = join(ROOT, 'dist');
  const stale = existsSync(dist) ? readdirSync(dist).filter((name) => !name.endsWith('built-in')) : [];
  for (const name of stale) rmSync(join(dist, name), { recursive: true, force: true });
  layOutBuiltIn();
}

export async function bundle(): Promise<void> {
  const sources = fingerprint();
  clearBundle();
  // Under Vitest this is "test", which would make a development build.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  await Promise.all(PARTS.map((part) => bundlePart(part)));
  if (NODE_ENV) process.env.NODE_ENV = NODE_ENV;
  else delete process.env.NODE_ENV;
  chmodSync(CLI, 0o755);
  writeFileSync(STAMP, sources);
}

export async function bundleIfStale(): Promise<void> {
  if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== fingerprint()) await bundle();
  else layOutBuiltIn();
}

export function fingerprint(): string {
  const hash = createHash('sha256');
  const add = (path: string): void => {
    if (statSync(path).isDirectory()) for (const name of readdirSync(path).sort()) add(join(path, name));
    else if (!path.endsWith('.tsbuildinfo')) hash.update(path.slice(ROOT.length)).update(readFileSync(path));
  };
  for (const source of SOURCES) add(join(ROOT, source));
  return hash.digest('hex');
}
