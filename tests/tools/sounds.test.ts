import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseBuffer } from 'music-metadata';
import { describe, expect, test } from 'vitest';
import { EFFECT_NAMES } from '../../shared/asset-names.ts';
import { pathOfEffect, soundFiles } from '../../tools/sounds/files.ts';
import { loudness } from '../../tools/sounds/master.ts';
import { BUILT_IN } from '../../tools/support/built-in.ts';

const read = (name) => readFileSync(join(BUILT_IN, pathOfEffect(name)));
const decode = (wav: Buffer) =>
  Float64Array.from({ length: (wav.length - 44) / 2 }, (_, i) => wav.readInt16LE(44 + 2 * i) / 32768);
const peak = (samples: Float64Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const generated = soundFiles();

describe.each(EFFECT_NAMES)('%s', (name) => {
  const samples = decode(read(name));

  test('is what npm run sounds makes', () => {
    const made = decode(generated.get(pathOfEffect(name)) as Buffer);
    expect(samples.length).toBe(made.length);
    expect(peak(samples.map((sample, i) => sample - made[i]))).toBeLessThanOrEqual(1 / 32768);
  });

  test('is mono 16-bit PCM', async () => {
    expect((await parseBuffer(read(name))).format).toMatchObject({
      codec: 'PCM',
      numberOfChannels: 1,
      bitsPerSample: 16,
      sampleRate: 44100,
      numberOfSamples: samples.length,
    });
  });

  test('starts and ends in silence, with headroom and no offset', () => {
    expect(peak(samples.subarray(0, 4))).toBeLessThan(0.001);
    expect(peak(samples.subarray(-44))).toBeLessThan(0.001);
    expect(peak(samples)).toBeLessThan(0.6);
    expect(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length)).toBeLessThan(0.001);
  });

  // A click is a sudden bend in the wave. The fuse is all hiss, which is nothing but bends.
  if (name === 'Fuse') return;
  test('has no click', () => {
    const bends = samples.subarray(2).map((sample, i) => sample - 2 * samples[i + 1] + samples[i]);
    expect(peak(bends)).toBeLessThan(0.04);
  });
});

test('the meter reads a full-scale 997 Hz tone as -3.01, as BS.1770 requires', () => {
  const tone = Float64Array.from({ length: 44100 }, (_, i) => Math.sin((2 * Math.PI * 997 * i) / 44100));
  expect(loudness(tone)).toBeCloseTo(-3.01, 1);
});

test('effects are equally loud, but for the repeated ones, which sit a little lower', () => {
  const repeated = `Dig Click Push Fuse Select MagicWall GrowingWall Amoeba Slime PushBox ThrowSwitch Bite BladderPop
    AcidSpread Stir LavaSink WaterFlow Replicate Hammering`.split(/\s+/);
  for (const name of EFFECT_NAMES) {
    const [least, most] = repeated.includes(name) ? [-25.5, -20.5] : [-18.5, -17.5];
    const level = loudness(decode(read(name)));
    expect(level, name).toBeGreaterThan(least);
    expect(level, name).toBeLessThan(most);
  }
});

test('a dig ends before the next step, at 8.88 steps a second', () => {
  expect(decode(read('Dig')).length / 44100).toBeLessThan(1 / 8.88);
});

test('the effects take under 1.6 MB in all', () => {
  expect(EFFECT_NAMES.reduce((sum, name) => sum + read(name).length, 0)).toBeLessThan(1_600_000);
});
