import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Emit } from '../../shared/host-events.ts';
import { GIVE_WAY_EVENT } from '../../shared/wire.ts';
import { SECURITY_HEADERS } from '../services/pages.ts';

const GIVE_WAY = `event: ${GIVE_WAY_EVENT}\ndata:\n\n`;

/** Sends events to the newest tab only. Two tabs playing at once would overwrite each other's saves. */
export class NewestTab {
  #stream: ServerResponse | undefined;
  #number = 0;

  constructor(private readonly onClosed: () => void) {}

  get isOpen(): boolean {
    return this.#stream !== undefined;
  }

  readonly emit: Emit = (name, payload) => {
    this.#stream?.write(`data: ${JSON.stringify([name, payload])}\n\n`);
  };

  connect(request: IncomingMessage, stream: ServerResponse): void {
    stream.writeHead(200, { ...SECURITY_HEADERS, 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    // A browser reconnects a broken stream by itself, sending the last id that it saw. That is not a new tab.
    const resumed = request.headers['last-event-id'];
    if (resumed !== undefined && resumed !== String(this.#number)) {
      stream.end(GIVE_WAY);
      return;
    }
    if (resumed === undefined) this.#number++;
    this.#stream?.end(GIVE_WAY);
    this.#stream = stream;
    stream.write(`id: ${this.#number}\n\n`);
    stream.on('close', () => {
      if (this.#stream !== stream) return;
      this.#stream = undefined;
      this.onClosed();
    });
  }

  disconnect(): void {
    this.#stream?.end();
    this.#stream = undefined;
  }
}
