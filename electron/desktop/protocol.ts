import { Readable } from 'node:stream';
import { protocol } from 'electron';
import type { Services } from '../services/services.ts';
import { closedWhenStale } from './track-streams.ts';

const SCHEME = 'heartbreaker';
export const PAGE_URL = `${SCHEME}://game/`;

/** Must run before Electron is ready. */
export function declareProtocol(): void {
  // With `codeCache`, Electron 28 and later keep the page's compiled script for the next launch.
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

export function serveProtocol(services: Promise<Services>): void {
  protocol.handle(SCHEME, async (request) => {
    if (!request.url.startsWith(PAGE_URL)) return new Response(null, { status: 404 });
    const { serve } = await services;
    const { status, headers, body } = await serve(new URL(request.url).pathname, request.headers.get('Range'));
    // Not through `Readable.toWeb`, which on Node 18 reads a whole track into memory however little is played.
    return new Response(body instanceof Readable ? closedWhenStale(body) : body, { status, headers });
  });
}
