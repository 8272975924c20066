// In the page this is Chromium's own decoder. On Node it is the library's, since Node's misreads Windows-1252.
import {
  getBOMEncoding,
  legacyHookDecode,
  normalizeEncoding,
  TextDecoder,
  TextEncoder,
} from '@exodus/bytes/encoding-browser.js';

const HEAD_BYTES = 256;

export interface DecodedText {
  text: string;
  /** Where the first bytes are that did not fit the encoding. The text may then be garbled. */
  doubtAt?: number;
}

/** By the byte order mark, else as the file announces, else as UTF-8 if that is valid, else as Windows-1252. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const encoding = getBOMEncoding(bytes) ?? announcedEncoding(bytes.subarray(0, HEAD_BYTES));
  const text = legacyHookDecode(bytes, encoding ?? 'utf-8');
  if (fits(bytes, encoding ?? 'utf-8')) return { text };
  const doubtAt = text.indexOf('\ufffd');
  if (encoding) return { text, doubtAt };
  const bytesBefore = new TextEncoder().encode(text.slice(0, doubtAt)).length;
  return { text: legacyHookDecode(bytes, 'windows-1252'), doubtAt: bytesBefore };
}

function fits(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** The standard's sniffing knows neither UTF-16 with no mark nor a declaration in capitals or after a blank line. */
function announcedEncoding(head: Uint8Array): string | undefined {
  // UTF-16 shows as a zero beside each ASCII character.
  const lean = head.reduce((sum, byte, index) => (byte === 0 ? sum + (index % 2 ? 1 : -1) : sum), 0);
  if (Math.abs(lean) > head.length / 8) return lean > 0 ? 'utf-16le' : 'utf-16be';
  const [, label = ''] = /^\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.:-]+)/i.exec(String.fromCharCode(...head)) ?? [];
  const declared = normalizeEncoding(label);
  // Editors change the encoding and leave the declaration, so a claim of Unicode counts for nothing.
  return declared && !/^(utf|replacement|x-user)/.test(declared) ? declared : undefined;
}
