import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { claimFolder, forgetClaim } from './lock-address.ts';
import type { PlayRequest } from './play-options.ts';

const PATIENCE_MS = 15_000;
const requestSchema = v.object({ file: v.optional(v.string()), level: v.optional(v.number()) });

export interface Lock {
  /** Handles later launches. The handler returns a line for the later launch to print. */
  onLaunch(handler: (request: PlayRequest) => string): void;
  /** While the owner quits, a new launch waits its turn instead of being handed over. */
  refuseLaunches(): void;
  release(): void;
}

/** Makes this process the only writer of a data folder, or else hands `request` to the one that is. */
export async function acquireLock(userData: string, request: PlayRequest): Promise<Lock | { answer: string }> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    let handler: ((request: PlayRequest) => string) | undefined;
    const server = createServer((socket) => answerLaunch(socket, (theirs) => handler?.(theirs))).unref();
    const claim = await claimFolder(server, userData);
    const replies = await Promise.all(claim.rivals.map((rival) => ask(rival, request)));
    if (replies.every((reply) => reply === 'gone') && server.listening) {
      return {
        onLaunch: (next) => {
          handler = next;
        },
        refuseLaunches: () => {
          handler = undefined;
        },
        release: claim.withdraw,
      };
    }
    claim.withdraw();
    const accepted = replies.find((reply) => typeof reply === 'object');
    if (accepted) return accepted;
    // A random delay, so that launches which started together do not collide again.
    await sleep(20 + Math.random() * 100);
  }
  throw new Error(`another Heartbreaker is using ${userData} and does not answer`);
}

function answerLaunch(socket: Socket, handle: (request: PlayRequest) => string | undefined): void {
  let text = '';
  socket.setEncoding('utf8').on('error', () => socket.destroy());
  socket.on('data', (chunk) => {
    text += chunk;
    if (!text.endsWith('\n')) return;
    try {
      socket.end(handle(v.parse(requestSchema, JSON.parse(text))) ?? '');
    } catch {
      socket.destroy();
    }
  });
}

function ask(address: string, request: PlayRequest): Promise<{ answer: string } | 'busy' | 'gone'> {
  return new Promise((resolve) => {
    let answer = '';
    const socket = connect(address).setEncoding('utf8');
    socket.setTimeout(PATIENCE_MS, () => socket.destroy());
    socket.on('data', (chunk) => {
      answer += chunk;
    });
    socket.on('error', ({ code }: NodeJS.ErrnoException) => {
      if (code !== 'ECONNREFUSED' && code !== 'ENOENT') return;
      forgetClaim(address);
      resolve('gone');
    });
    socket.on('close', () => resolve(answer ? { answer } : 'busy'));
    socket.write(`${JSON.stringify(request)}\n`);
  });
}
