import { spawnSync } from 'node:child_process';
import type { TestProject } from 'vitest/node';
import { obtainElectron, sandboxSwitches } from '../../../electron/launch/electron-binary.ts';
import { bundleIfStale } from '../../../tools/support/bundle.ts';

declare module 'vitest' {
  interface ProvidedContext {
    electron: { path?: string; whyNot?: string };
    host: 'electron' | 'browser';
  }
}

/** Journeys run the built game, so a bare `vitest` must not find an old one. They get Electron as `npm start` does. */
export async function setup(project: TestProject) {
  await bundleIfStale();
  if (project.getProvidedContext().host === 'browser') return;
  try {
    project.provide('electron', { path: checkThatItStarts(await obtainElectron()) });
  } catch ({ message }) {
    console.log(`${message}, so the ${project.name} journeys that need it are skipped.`);
    project.provide('electron', { whyNot: message });
  }
}

/** A library may be missing, and Ubuntu denies it a sandbox. Any other failure is for the journeys to show. */
function checkThatItStarts(electron: string) {
  if (process.platform !== 'linux') return electron;
  const { stderr } = spawnSync(electron, [...sandboxSwitches(), '--version'], { encoding: 'utf8', timeout: 30_000 });
  const [reason] = /error while loading [^:]*: [^:]*|The SUID sandbox[^.]*|No usable sandbox/.exec(stderr) ?? [];
  if (reason) throw new Error(`Electron could not start (${reason})`);
  return electron;
}
