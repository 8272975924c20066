import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { CALL_PATH, formatWire, parseWire } from '../../shared/wire.ts';
import { SECURITY_HEADERS } from '../services/pages.ts';
import type { Services } from '../services/services.ts';

/** Room for a dropped track of about 280 MiB, and under the longest string that Node can hold. */
const LONGEST_CALL = 384 * 2 ** 20;

/**
 * The path after the secret, or undefined if the request is not from the game. The secret keeps other accounts out. It
 * is in the path because a cookie would also be sent to their servers on other ports.
 */
export function pathBelowSecret(request: IncomingMessage, secret: string): string | undefined {
  const [, given = '', path] = /^\/([^/?]*)(\/[^?]*)/.exec(request.url ?? '') ?? [];
  const [ours, theirs] = [Buffer.from(secret), Buffer.from(given)];
  const knowsSecret = ours.length === theirs.length && timingSafeEqual(ours, theirs);
  return knowsSecret && isFromGame(request, path) ? path : undefined;
}

/** Refuses other sites. The Host check stops DNS rebinding to 127.0.0.1, and the origin check stops the rest. */
function isFromGame({ headers, method, socket }: IncomingMessage, path: string): boolean {
  const host = `127.0.0.1:${socket.localPort}`;
  const site = headers['sec-fetch-site'] ?? 'none';
  const originFits = headers.origin === undefined ? method === 'GET' : headers.origin === `http://${host}`;
  // The page itself is opened from a local file, so its own request comes from another site.
  return headers.host === host && originFits && (site === 'none' || site === 'same-origin' || path === '/');
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { ...SECURITY_HEADERS, 'Content-Type': 'text/plain; charset=utf-8' }).end(text);
}

export async function answer(
  services: Services,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  try {
    if (request.method === 'GET') {
      const { status, headers, body } = await services.serve(path, request.headers.range ?? null);
      response.writeHead(status, headers);
      if (body && 'pipe' in body) await pipeline(body, response);
      else response.end(body);
    } else if (request.method === 'POST' && path.startsWith(`/${CALL_PATH}`)) {
      const argument = parseWire(await readBody(request), (text) => Buffer.from(text, 'base64'));
      const result = await services.call(path.slice(CALL_PATH.length + 1), argument);
      sendText(
        response,
        200,
        formatWire(result, (bytes) => Buffer.from(bytes).toString('base64')),
      );
    } else {
      sendText(response, 405, 'There is no such request.');
    }
  } catch (error) {
    // A browser hangs up on a track whenever it seeks or moves on.
    if (response.headersSent) response.destroy();
    else sendText(response, 400, (error as Error).message);
  }
}

async function readBody(request: IncomingMessage): Promise<string> {
  if (!(Number(request.headers['content-length']) <= LONGEST_CALL)) throw new Error('That is too large to send.');
  const chunks: Buffer[] = [];
  for await (const chunk of request) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}
