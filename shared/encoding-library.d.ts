// What we use of @exodus/bytes. Its own types would bring those of Node into shared/ and the page.
export function legacyHookDecode(bytes: Uint8Array, encoding: string): string;
