import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { EVENTS_PATH } from '../../shared/wire.ts';
import type { Lock } from '../launch/lock.ts';
import type { PlayOptions } from '../launch/play-options.ts';
import { onStopSignal } from '../launch/signals.ts';
import { SECURITY_HEADERS } from '../services/pages.ts';
import { startServices } from '../services/services.ts';
import { openWithSystem } from './open.ts';
import { answer, isFromGame, sendText } from './requests.ts';

/** A browser opens six connections to a host, and each tab keeps one for events. With none left, no save could pass. */
const MOST_TABS = 4;
const TOO_MANY_TABS = 'Heartbreaker is open in too many tabs. Close one, then reload this one.';

/** Serves the game to the default browser until the player quits. */
export async function runBrowserHost(options: PlayOptions, packaged: boolean, lock: Lock): Promise<void> {
  const pages = new Set<ServerResponse>();
  const stop = new AbortController();
  const stopped = once(stop.signal, 'abort');
  const services = startServices(options, packaged, {
    host: 'browser',
    emit(name, payload): void {
      for (const page of pages) page.write(`data: ${JSON.stringify([name, payload])}\n\n`);
    },
    showFolder: openWithSystem,
    toggleFullScreen: () => {},
    quit: () => stop.abort(),
  });

  function streamEvents(page: ServerResponse): void {
    page.writeHead(200, { ...SECURITY_HEADERS, 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    // Some browsers call a stream open only once it has sent something.
    page.write(':\n\n');
    pages.add(page);
    page.on('close', () => {
      pages.delete(page);
      if (pages.size === 0) services.pageClosed();
    });
  }

  const server = createServer((request, response) => {
    if (!isFromGame(request)) sendText(response, 403, 'Heartbreaker answers only its own page.');
    else if (request.url === '/' && pages.size >= MOST_TABS) sendText(response, 503, TOO_MANY_TABS);
    else if (request.url === `/${EVENTS_PATH}`) streamEvents(response);
    else void answer(services, request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  lock.onLaunch((request) => {
    void services.play(request);
    if (pages.size === 0) openBrowser(url);
    return `Heartbreaker is already running at ${url}`;
  });
  onStopSignal(() => stop.abort());
  console.log(`Heartbreaker is at ${url} (Ctrl+C stops it).`);
  openBrowser(url);

  await stopped;
  lock.refuseLaunches();
  server.close();
  await services.close();
  server.closeAllConnections();
  lock.release();
}

/** BROWSER names another program, or `none`, as it does for many other tools. */
function openBrowser(url: string): void {
  const program = process.env.BROWSER || undefined;
  if (program === 'none') return;
  openWithSystem(url, program).catch(({ message }) => console.log(`Open that address in a browser (${message}).`));
}
