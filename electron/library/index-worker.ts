// Parses level files on a thread of its own, so that indexing a collection never holds up the host.
import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { parseAnyPack } from '../../shared/caves/any-pack.ts';
import { indexFile } from './pack-summary.ts';

// A game in play comes first. Only Linux gives each thread its own priority; elsewhere this would slow the whole host.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

parentPort?.on('message', async ({ name, bytes }: { name: string; bytes: Uint8Array }) => {
  parentPort?.postMessage(await indexFile(name, bytes, parseAnyPack(name, bytes)));
});
