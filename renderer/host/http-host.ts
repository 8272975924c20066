import type { CallName, CallResults, Host } from '../../shared/contract.ts';
import { createEventQueue } from '../../shared/host-events.ts';
import { CALL_PATH, EVENTS_PATH, formatWire, parseWire } from '../../shared/wire.ts';

/** Few enough to pass as the arguments of one call. */
const BYTES_AT_ONCE = 0x8000;
/** A browser finishes a request after its tab has closed only if it is under 64 KiB. */
const LONGEST_KEPT_ALIVE = 16_000;

export function connectOverHttp(): Host {
  const { on, emit } = createEventQueue();
  const events = new EventSource(EVENTS_PATH);
  events.onmessage = ({ data }) => emit(...(JSON.parse(data) as Parameters<typeof emit>));
  // Calls wait for the stream, or a change just after `start` could be missed.
  const listening = new Promise((resolve) => {
    events.onopen = resolve;
    events.onerror = resolve;
  });
  let lastSave: Promise<unknown> = listening;

  async function post<Name extends CallName>(name: Name, argument: unknown): Promise<CallResults[Name]> {
    if (name === 'quit') events.close();
    const body = formatWire(argument, toBase64);
    const keepalive = name === 'save' && body.length < LONGEST_KEPT_ALIVE;
    const response = await fetch(CALL_PATH + name, { method: 'POST', body, keepalive });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return parseWire(text, fromBase64) as CallResults[Name];
  }

  return {
    on,
    call: (name, argument) => {
      // Requests can overtake each other, but saves must arrive in order, and before a quit.
      const ordered = name === 'save' || name === 'quit';
      const result = (ordered ? lastSave : listening).then(() => post(name, argument));
      if (ordered) lastSave = result.catch(() => {});
      return result;
    },
  };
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
