import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describeUnsaved } from '../../shared/saves/unsaved.ts';
import { EVENTS_PATH } from '../../shared/wire.ts';
import { wordsOf } from '../../shared/words/wording.ts';
import type { Lock } from '../launch/lock.ts';
import type { PlayOptions } from '../launch/play-options.ts';
import { onStopSignal } from '../launch/signals.ts';
import { type Services, startServices } from '../services/services.ts';
import { NewestTab } from './newest-tab.ts';
import { openBrowser, openPath, removeOpeningFiles } from './open.ts';
import { answer, pathBelowSecret, sendText } from './requests.ts';

/** Under `npm start` one Ctrl+C comes twice: from the terminal, and from npm. */
const ECHO_MS = 500;
const SECOND_PRESS_WITHIN_MS = 30_000;

/** Serves the game to the default browser until the player quits. */
export async function runBrowserHost(options: PlayOptions, packaged: boolean, lock: Lock): Promise<void> {
  const stop = new AbortController();
  const stopped = once(stop.signal, 'abort');
  const tab = new NewestTab(() => services.pageClosed());
  const services: Services = startServices(options, packaged, {
    host: 'browser',
    emit: tab.emit,
    openPath,
    toggleFullScreen: () => {},
    quit: () => stop.abort(),
  });

  const secret = randomBytes(16).toString('hex');
  const server = createServer((request, response) => {
    const path = pathBelowSecret(request, secret);
    if (!path) sendText(response, 403, 'Open the whole address that Heartbreaker printed when it started.');
    else if (path !== `/${EVENTS_PATH}`) void answer(services, path, request, response);
    else {
      tab.connect(request, response);
      removeOpeningFiles();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${secret}/`;
  const show = (): unknown =>
    openBrowser(url).catch(({ message }) => console.log(`Open that address in a browser (${message}).`));

  lock.onLaunch((request) => {
    void services.play(request);
    if (!tab.isOpen) show();
    return `Heartbreaker is already running at ${url}`;
  });
  stopOnSignals(services, () => stop.abort());
  console.log(`Heartbreaker is at ${url} (Ctrl+C stops it).`);
  show();

  await stopped;
  lock.refuseLaunches();
  tab.disconnect();
  removeOpeningFiles();
  server.close();
  await services.close();
  server.closeAllConnections();
  lock.release();
}

/** If quitting would lose data, Ctrl+C must be pressed twice. Other signals have no user to ask, and just stop. */
function stopOnSignals(services: Services, stop: () => void): void {
  let warnedAt = -Infinity;
  onStopSignal(async (signal) => {
    const unsaved = signal === 'SIGINT' ? await services.unsaved() : [];
    const sinceWarning = performance.now() - warnedAt;
    if (unsaved.length === 0 || (sinceWarning > ECHO_MS && sinceWarning < SECOND_PRESS_WITHIN_MS)) stop();
    else if (sinceWarning > ECHO_MS) {
      warnedAt = performance.now();
      console.log(`\n${describeUnsaved(unsaved, wordsOf)}\nPress Ctrl+C again to quit anyway.`);
    }
  });
}
