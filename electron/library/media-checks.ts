// Just enough reading to name a cause, and to keep an oversized picture from the decoder. Each check throws a Fault.
import { LIMITS } from '../../shared/limits.ts';
import { Fault } from './faults.ts';

const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';
const JPEG_SIGNATURE = '\xff\xd8\xff';
const CUT_SHORT = 'It is cut short or damaged. Save or copy it again.';
/** A recorder that cannot seek back leaves a length of about 2 or 4 GiB. */
const UNKNOWN_WAV_LENGTH = 0x7fff0000;
/** Some writers count the header into the length of the samples. */
const WAV_LENGTH_SLACK = 64;

function textAt(bytes: Buffer, start: number, length: number): string {
  return bytes.toString('latin1', start, start + length);
}

function checkSides(width: number, height: number): void {
  if (width === 0 || height === 0) throw new Fault(CUT_SHORT);
  if (Math.max(width, height) > LIMITS.textureSide) {
    throw new Fault(`It is ${width}x${height} pixels, past the limit of ${LIMITS.textureSide} a side.`);
  }
}

function checkPng(bytes: Buffer): void {
  if (bytes.length < 24 || textAt(bytes, 12, 4) !== 'IHDR') throw new Fault(CUT_SHORT);
  checkSides(bytes.readUInt32BE(16), bytes.readUInt32BE(20));
  for (let at = PNG_SIGNATURE.length; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    if (textAt(bytes, at + 4, 4) === 'IEND') return;
  }
  throw new Fault(CUT_SHORT);
}

function isJpegFrameHeader(marker: number): boolean {
  return marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
}

function checkJpeg(bytes: Buffer): void {
  let at = 2;
  while (at + 9 <= bytes.length && bytes[at] === 0xff) {
    const marker = bytes[at + 1];
    if (isJpegFrameHeader(marker)) {
      checkSides(bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5));
      if (bytes.includes('\xff\xd9', at, 'latin1')) return;
      break;
    }
    at += marker === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  throw new Fault(CUT_SHORT);
}

export function checkPicture(bytes: Buffer): void {
  if (textAt(bytes, 0, PNG_SIGNATURE.length) === PNG_SIGNATURE) checkPng(bytes);
  else if (textAt(bytes, 0, JPEG_SIGNATURE.length) === JPEG_SIGNATURE) checkJpeg(bytes);
  else throw new Fault('It is not a PNG picture. Open it in a paint program and save it as PNG.');
}

export function checkWav(bytes: Buffer): void {
  if (textAt(bytes, 0, 4) !== 'RIFF' || textAt(bytes, 8, 4) !== 'WAVE') {
    throw new Fault('It is not a WAV sound. Open it in a sound editor and save it as WAV.');
  }
  for (let at = 12; at + 8 < bytes.length; ) {
    const length = bytes.readUInt32LE(at + 4);
    const end = at + 8 + length;
    if (textAt(bytes, at, 4) === 'data' && (length >= UNKNOWN_WAV_LENGTH || end <= bytes.length + WAV_LENGTH_SLACK)) {
      return;
    }
    at = end + (length % 2);
  }
  throw new Fault(CUT_SHORT);
}
