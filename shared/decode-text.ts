// Node and browsers both have it, but shared/ loads the types of neither.
declare const TextDecoder: new (
  label: string,
  options?: { fatal: boolean },
) => { readonly encoding: string; decode(bytes: Uint8Array | Uint16Array): string };

/** Where Windows-1252 differs from Latin-1: bytes 0x80 to 0x9f. */
const WINDOWS_1252_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const WINDOWS_1252 = Uint16Array.from({ length: 256 }, (_, byte) => WINDOWS_1252_HIGH.charCodeAt(byte - 0x80) || byte);
const HEAD_BYTES = 256;

/**
 * The text of a file however it was saved: by its byte order mark, else as UTF-16 if it looks so, else in the code
 * page that its XML declaration names, else as UTF-8 if that is valid, else as Windows-1252.
 */
export function decodeText(bytes: Uint8Array): string {
  const head = bytes.subarray(0, HEAD_BYTES);
  const encoding = unicodeEncoding(head) ?? declaredCodePage(head);
  if (encoding === 'windows-1252') return decodeWindows1252(bytes);
  try {
    return new TextDecoder(encoding ?? 'utf-8', { fatal: !encoding }).decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

function unicodeEncoding(head: Uint8Array): string | undefined {
  if (head[0] === 0xef && head[1] === 0xbb && head[2] === 0xbf) return 'utf-8';
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  // With no mark, UTF-16 shows as a zero beside each ASCII character.
  const zeros = [0, 0];
  for (const [index, byte] of head.entries()) if (byte === 0) zeros[index % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) <= head.length / 8) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function declaredCodePage(head: Uint8Array): string | undefined {
  const label = /^\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.:-]+)/i.exec(String.fromCharCode(...head))?.[1];
  if (!label) return undefined;
  try {
    const { encoding } = new TextDecoder(label);
    // Editors change the encoding and leave the declaration, so a claim of Unicode is checked against the bytes.
    return encoding.startsWith('utf-') ? undefined : encoding;
  } catch {
    return undefined;
  }
}

/** Some releases of Node decode this code page as Latin-1, which loses its quotes, dashes and euro sign. */
function decodeWindows1252(bytes: Uint8Array): string {
  const units = new Uint16Array(bytes.length);
  for (let index = 0; index < bytes.length; index++) units[index] = WINDOWS_1252[bytes[index]];
  return new TextDecoder('utf-16le').decode(units);
}
