import type { Bridge, CallName, CallResults, Host } from '../../shared/contract.ts';
import { createEventQueue } from '../../shared/host-events.ts';
import { Queue } from '../../shared/queue.ts';
import { DOCUMENT_NAMES } from '../../shared/saves/documents.ts';
import { CALL_PATH, EVENTS_PATH, formatWire, GIVE_WAY_EVENT, parseWire } from '../../shared/wire.ts';
import { giveWay } from './other-tab.tsx';

/** Few enough to pass as the arguments of one call. */
const BYTES_AT_ONCE = 0x8000;
/** In bytes. A browser finishes requests after their tab has closed only if they are under 64 KiB together. */
const LONGEST_KEPT_ALIVE = 16_000;
/** In bytes. It shares those 64 KiB with the one save that is under way. */
const LONGEST_PARTING = 48_000;
/** Requests can overtake each other, but these must arrive in the order of their calls. */
const ORDERED: CallName[] = ['save', 'readSaved', 'quit'];

const LARGE: CallName[] = ['start', 'openPack'];

/** Electron's preload leaves a bridge on the window; without one, the page came from the browser host. */
export function connectHost(): Host {
  const bridge = (window as { heartbreaker?: Bridge }).heartbreaker;
  if (!bridge) return connectOverHttp();
  return {
    on: (name, listener) => bridge.on(name, (json) => listener(JSON.parse(json))),
    call: (name, argument) =>
      LARGE.includes(name) ? bridge.callForText(name, argument).then(JSON.parse) : bridge.call(name, argument),
  };
}

function connectOverHttp(): Host {
  const { on, emit } = createEventQueue();
  const events = new EventSource(EVENTS_PATH);
  events.onmessage = ({ data }) => emit(...(JSON.parse(data) as Parameters<typeof emit>));
  // Calls wait for the stream, or a change just after `start` could be missed.
  const listening = new Promise((resolve) => {
    events.onopen = resolve;
    events.onerror = resolve;
  });
  const inOrder = new Queue();
  void inOrder.run(() => listening);
  const unanswered = new Set<unknown>();
  let hasEnded = false;
  function end(): void {
    hasEnded = true;
    events.close();
  }

  // The browser opens a broken stream again, but the events in between are gone.
  void listening.then(() => events.addEventListener('open', () => void catchUp().catch(() => {})));
  async function catchUp(): Promise<void> {
    const { library, saveProblems, launch } = await post('start', null);
    emit('library', library);
    emit('saveProblems', saveProblems);
    for (const document of DOCUMENT_NAMES) emit('saveChanged', document);
    if (launch) emit('launch', launch);
  }

  // Queued saves would be lost with the page. They are sent in one request or, if too large, the browser asks first.
  addEventListener('pagehide', () => {
    if (unanswered.size > 0) post('saveAll', [...unanswered], true).catch(() => {});
  });
  addEventListener('beforeunload', (event) => {
    if (bodyOf([...unanswered]).length > LONGEST_PARTING) event.preventDefault();
  });

  events.addEventListener(GIVE_WAY_EVENT, async () => {
    end();
    // Not left to `pagehide`, which has room for only so much.
    if (unanswered.size > 0) await post('saveAll', [...unanswered]).catch(() => {});
    unanswered.clear();
    giveWay();
  });

  async function post<Name extends CallName>(
    name: Name,
    argument: unknown,
    isParting = false,
  ): Promise<CallResults[Name]> {
    const body = bodyOf(argument);
    const keepalive = isParting || (name === 'save' && body.length < LONGEST_KEPT_ALIVE);
    const response = await fetch(CALL_PATH + name, { method: 'POST', body, keepalive });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    const result = parseWire(text, fromBase64) as CallResults[Name];
    if (name === 'quit' && result === null) end();
    return result;
  }

  return {
    on,
    call: (name, argument) => {
      // This tab has quit or been replaced by a newer one, so it makes no more calls.
      if (hasEnded) return new Promise(() => {});
      if (!ORDERED.includes(name)) return listening.then(() => post(name, argument));
      if (name === 'save') unanswered.add(argument);
      return inOrder.run(() => post(name, argument).finally(() => unanswered.delete(argument)));
    },
  };
}

function bodyOf(argument: unknown): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(formatWire(argument, toBase64));
}

function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    text += String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_ONCE));
  }
  return btoa(text);
}

function fromBase64(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
