import { expect, test } from 'vitest';
import { isCutM4a, isCutWav, isCutWebm } from '../../../renderer/audio/cut-short.ts';
import { encode } from '../../e2e/support/media.ts';

const isCut = (bytes) => [isCutWav, isCutM4a, isCutWebm].some((check) => check(new Uint8Array(bytes)));

test('a WAV, an M4A or a WebM is known to be cut short by its bytes alone', (context) => {
  const outputs = { 'a.wav': [], 'a.m4a': ['-movflags', 'faststart'], 'index-last.m4a': [], 'a.webm': [] };
  for (const [name, bytes] of Object.entries(encode(context, 'anoisesrc=duration=3:seed=1', outputs))) {
    const tagged = Buffer.concat([bytes, Buffer.from('TAG'.padEnd(128))]);
    expect([bytes, tagged].map(isCut), name).toEqual([false, false]);
    for (const share of [0.1, 0.5, 0.9]) expect(isCut(bytes.subarray(0, bytes.length * share)), name).toBe(true);
  }
});

test('a recording that does not give its length is not cut short', (context) => {
  const outputs = { 'live.webm': ['-live', '1'], 'live.m4a': ['-movflags', 'frag_keyframe+empty_moov'] };
  expect(Object.values(encode(context, 'anoisesrc=duration=3', outputs)).map(isCut)).toEqual([false, false]);
});
