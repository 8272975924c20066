import { protocol } from 'electron';
import type { Services } from '../services/services.ts';
import { toWebStream } from './track-streams.ts';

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
    const { status, headers, body } = await (await services).serve(
      new URL(request.url).pathname,
      request.headers.get('range'),
    );
    return new Response(body && 'pipe' in body ? toWebStream(body) : body, { status, headers });
  });
}
