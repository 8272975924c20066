import { createRequire } from 'node:module';
import { bundleIfStale, CLI } from './support/bundle.ts';

await bundleIfStale();
// npm has moved to the project's root, but a relative FILE or DIR was typed where the player stands.
process.chdir(process.env.INIT_CWD ?? '.');
createRequire(import.meta.url)(CLI);
