// The sniffer's own `decodeBuffer` does the same, but it imports Node's streams, which the page does not have.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { getEncoding } from 'encoding-sniffer/sniffer';

export interface DecodedText {
  text: string;
  /** The offset of the first replacement character, which stands for bytes that did not fit the encoding. */
  garbledAt?: number;
}

/** Follows a byte order mark or an XML declaration, and otherwise reads UTF-8. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const text = legacyHookDecode(bytes, getEncoding(bytes, { defaultEncoding: 'utf-8' }));
  const garbledAt = text.indexOf('\ufffd');
  return garbledAt < 0 ? { text } : { text, garbledAt };
}
