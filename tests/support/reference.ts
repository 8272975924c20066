import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { TestContext } from 'vitest';

/** Skips a test that lacks something, by name. Under CI a skip is a failure. */
export function need(context: TestContext, present: unknown, what: string): void {
  if (present) return;
  if (process.env.CI && !process.env.HEARTBREAKER_ALLOW_SKIPS) throw new Error(`This test needs ${what}.`);
  context.skip(`needs ${what}`);
}

/** The path of other people's data in ../shared/data, which is never committed here. */
export function referenceFile(context: TestContext, name: string): string {
  const path = fileURLToPath(new URL(`../../../shared/data/${name}`, import.meta.url));
  need(context, existsSync(path), `../shared/data/${name}`);
  return path;
}
