// The browser host's calls travel as JSON, with bytes as { $bytes: BASE64 }. Each end brings its own base64.

export const CALL_PATH = 'call/';
export const EVENTS_PATH = 'events';
/** The last event that a tab gets, once a newer one has opened. */
export const GIVE_WAY_EVENT = 'give-way';

export function formatWire(value: unknown, toBase64: (bytes: Uint8Array) => string): string {
  return JSON.stringify(value, (_key, item) =>
    // Replaced while visiting the parent, because a Node Buffer's `toJSON` runs before the replacer sees it.
    holdsBytes(item)
      ? mapValues(item, (child) => (child instanceof Uint8Array ? { $bytes: toBase64(child) } : child))
      : item,
  );
}

export function parseWire(text: string, fromBase64: (text: string) => Uint8Array): unknown {
  return JSON.parse(text, (_key, item) => (typeof item?.$bytes === 'string' ? fromBase64(item.$bytes) : item));
}

function holdsBytes(item: unknown): item is object {
  return typeof item === 'object' && item !== null && Object.values(item).some((child) => child instanceof Uint8Array);
}

function mapValues(item: object, map: (child: unknown) => unknown): object {
  if (Array.isArray(item)) return item.map(map);
  return Object.fromEntries(Object.entries(item).map(([key, child]) => [key, map(child)]));
}
