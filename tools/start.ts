import { createRequire } from 'node:module';
import { bundleIfStale, CLI } from './support/bundle.ts';

await bundleIfStale();
// npm runs scripts in the project's root, but a relative FILE or DIR refers to the folder where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
createRequire(import.meta.url)(CLI);
