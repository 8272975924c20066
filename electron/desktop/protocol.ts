import { Readable } from 'node:stream';
import { protocol } from 'electron';
import type { Reply } from '../services/pages.ts';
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

/** Not `protocol.handle`, which does the same by way of Node's `fetch`, and has to load all of that first. */
export function serveProtocol(services: Promise<Services>): void {
  async function replyTo(url: string, range: string | null): Promise<Reply> {
    if (!url.startsWith(PAGE_URL)) return { status: 404, headers: {} };
    return services
      .then(({ serve }) => serve(new URL(url).pathname, range))
      .catch(() => ({ status: 500, headers: {} }));
  }

  protocol.registerStreamProtocol(SCHEME, async (request, answer) => {
    const { status, headers, body } = await replyTo(request.url, request.headers.Range ?? null);
    const data = body instanceof Readable ? closedWhenStale(body) : Readable.from(body ? [body] : []);
    answer({ statusCode: status, headers, data });
  });
}
