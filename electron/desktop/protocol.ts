import type { Readable } from 'node:stream';
import { protocol } from 'electron';
import type { Services } from '../services/services.ts';

const SCHEME = 'heartbreaker';
export const PAGE_URL = `${SCHEME}://game/`;

/** Must run before Electron is ready. */
export function declareProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
  ]);
}

export function serveProtocol(services: Services): void {
  protocol.handle(SCHEME, async (request) => {
    if (!request.url.startsWith(PAGE_URL)) return new Response(null, { status: 404 });
    const { status, headers, body } = await services.serve(new URL(request.url).pathname, request.headers.get('range'));
    return new Response(body && 'pipe' in body ? toWebStream(body) : body, { status, headers });
  });
}

/** Node 18's `Readable.toWeb` reads a whole file ahead, and throws when a read ends after a cancel. */
function toWebStream(source: Readable): ReadableStream<Uint8Array> {
  const chunks = source[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller): Promise<void> {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: () => void source.destroy(),
  });
}
