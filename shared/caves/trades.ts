// A level, with or without a replay, as it passes between friends: one line of text, or a file.
import { sha256 } from '@noble/hashes/sha2.js';
import baseX from 'base-x';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { LIMITS } from '../limits.ts';
import { type Message, message } from '../words/message.ts';

const FORMAT = 1;
/** Letters and digits only, so that no chat program turns part of a code into markup, a link or an emoji. */
const BASE_62 = baseX('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz');
/** A lookahead, so that a false start does not consume the real code that follows it. */
const CODE = /HB(?=(\d{1,3})[-‐-―]([^-‐-―]*)([-‐-―]HB)?)/g;
/** How many complete codes in one text are tried. */
const MOST_TRIED = 20;
/** What wrapping and quoting put into a long line. */
const BREAKS = /[\s>\p{Cf}]+/gu;
const CHECK_BYTES = 4;
/** A deflate dictionary of what most levels have in common, which shortens codes. It is part of format 1. */
const DICTIONARY = strToU8(
  'Heartbreaker the heart stone bomb balloon grass and ","replay":{"moves":"RRRDDDLLLUUU"}}{"type":"hl","level":"pack-name: \\n\\nlevel-name: \\nlevel-rules: dash\\nlevel-hint: The .\\nlevel-solution: \\nauthor: \\n{\\n%%%%%%%%%%%%%%%%%%%%\\n....................\\n                    \\n}\\n"}',
);

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const schema = v.object({
  /** `level` is the text of a level file of this type, so that the usual reader checks it. */
  type: v.picklist(['hl', 'bd']),
  level: v.string(),
  replay: v.optional(
    v.object({
      moves: v.pipe(v.string(), v.maxLength(LIMITS.replayMoves)),
      difficulty: v.optional(v.pipe(whole, v.minValue(1), v.maxValue(5))),
      seed: v.optional(whole),
    }),
  ),
});

export type Trade = v.InferOutput<typeof schema>;
export type ReadTrade = { trade: Trade } | { refusal: Message };

/** Undefined if it would be past the limit. */
export function formatCode({ type, level, replay }: Trade): string | undefined {
  const plain = strToU8(JSON.stringify({ type, level, replay }));
  const packed = deflateSync(plain, { level: 9, dictionary: DICTIONARY });
  if (packed.length > LIMITS.codeLength || plain.length > LIMITS.replayFileBytes) return undefined;
  const letters = BASE_62.encode(Uint8Array.of(...checkOf(packed), ...packed));
  return letters.length > LIMITS.codeLength ? undefined : `HB${FORMAT}-${letters}-HB`;
}

/** The first sound code in a message. It may have been wrapped, quoted or put between other words. */
export function parseCode(text: string): ReadTrade {
  const found = [...text.replace(BREAKS, '').matchAll(CODE)];
  const ended = found.filter(([, , , end]) => end).slice(0, MOST_TRIED);
  // An unfinished code counts only if it has our format number. Otherwise it may be ordinary text, like "HB 2 - hard".
  const tried = [...ended, ...found.filter(([, format]) => Number(format) === FORMAT).slice(0, 1)].map(readCode);
  return tried.find((read) => 'trade' in read) ?? tried[0] ?? { refusal: message('noCode') };
}

function readCode([, format, body, end]: RegExpMatchArray): ReadTrade {
  if (Number(format) > FORMAT) return { refusal: message('tradeFromNewer') };
  const letters = body.replace(/[^0-9A-Za-z]/g, '');
  if (letters.length > LIMITS.codeLength) return { refusal: message('codeTooLong', { limit: LIMITS.codeLength }) };
  if (!end) return { refusal: message('codeCutShort') };
  const bytes = BASE_62.decode(letters);
  const packed = bytes.subarray(CHECK_BYTES);
  try {
    if (checkOf(packed).some((byte, index) => byte !== bytes[index])) throw new Error('The check fails.');
    // A fixed buffer keeps the output within the limit. Output that is cut off then fails to parse as JSON.
    const plain = inflateSync(packed, {
      dictionary: DICTIONARY,
      out: new Uint8Array(LIMITS.replayFileBytes + DICTIONARY.length),
    });
    return { trade: v.parse(schema, JSON.parse(strFromU8(plain))) };
  } catch {
    return { refusal: message('codeDamaged') };
  }
}

export function formatReplayFile(trade: Trade): string {
  return `${JSON.stringify({ format: FORMAT, ...trade }, null, 2)}\n`;
}

export function parseReplayFile(text: string): ReadTrade {
  try {
    const json = JSON.parse(text);
    return json.format > FORMAT ? { refusal: message('tradeFromNewer') } : { trade: v.parse(schema, json) };
  } catch {
    return { refusal: message('replayFileDamaged') };
  }
}

function checkOf(bytes: Uint8Array): Uint8Array {
  return sha256(bytes).subarray(0, CHECK_BYTES);
}
