// What we use of @exodus/bytes. Its own types would bring those of Node into shared/ and the page.
export function getBOMEncoding(bytes: Uint8Array): string | null;
export function normalizeEncoding(label: string): string | null;
export function legacyHookDecode(bytes: Uint8Array, fallbackEncoding: string): string;
export const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };
export const TextEncoder: new () => { encode(text: string): Uint8Array };
