import { existsSync } from 'node:fs';
import type { TestContext } from 'vitest';
import { outsideData } from '../../tools/support/outside-data.ts';

/** Skips a test that lacks something, by name. Under CI a skip is a failure. */
export function need(context: TestContext, present: unknown, what: string): void {
  if (present) return;
  if (process.env.CI && !process.env.HEARTBREAKER_ALLOW_SKIPS) throw new Error(`This test needs ${what}.`);
  context.skip(`needs ${what}`);
}

/** The path of other people's data, which is never committed here. */
export function referenceFile(context: TestContext, name: string): string {
  const path = outsideData(name);
  need(context, existsSync(path), `other people's data in ${outsideData('')}, as docs/architecture.md lists`);
  return path;
}
