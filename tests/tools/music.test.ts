import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { parseFile } from 'music-metadata';
import { describe, expect, test } from 'vitest';
import { FOLDER, fileOf, PIECES, tagsOf } from '../../tools/music/album.ts';
import { measure } from '../../tools/music/ffmpeg.ts';
import { harmonyFaults } from '../../tools/music/harmony.ts';
import { PITCHED } from '../../tools/music/instruments/index.ts';
import { silence } from '../../tools/music/instruments/note.ts';
import { pitchOf, readScore } from '../../tools/music/notation.ts';
import { perform } from '../../tools/music/perform.ts';
import type { Piece, Section } from '../../tools/music/piece.ts';
import { render, secondsOf } from '../../tools/music/render.ts';
import { RATE } from '../../tools/sounds/synth.ts';
import { findProgram } from '../../tools/support/virtual-display.ts';
import { need } from '../support/reference.ts';

function study(lines: Section['lines'], chords = 'C | G', more: Partial<Section> = {}): Piece {
  const part = { instrument: 'piano', level: 0, pan: 0, wet: 0 } as const;
  return {
    title: 'Study',
    metre: '3/4',
    tempo: 60,
    rubato: 0,
    room: 1,
    parts: { tune: part, low: part, harp: { ...part, pedal: true } },
    voicings: { C: 'c3 g3 e4', G: 'g2 d3 b3' },
    sections: [{ name: 'A', force: [0.7, 0.7], chords, lines, ...more }],
  };
}

describe('the notation', () => {
  const read = (piece: Piece) => readScore(piece).notes.map(({ pitch, start, end }) => `${pitch} ${start}-${end}`);

  test('names pitches', () => {
    expect(['c4', 'a4', 'f#2', 'bb3', 'b3', 'cb4'].map(pitchOf)).toEqual([60, 69, 42, 58, 59, 59]);
  });

  test('holds, rests, splits an eighth, stacks notes and ties over a bar line', () => {
    const notes = read(study({ tune: 'c4 - . d4,e4 c4+g4 - | - . . . . .' }));
    expect(notes).toEqual(['60 0-2', '62 3-3.5', '64 3.5-4', '60 4-7', '67 4-7']);
  });

  test('repeats a figure over each chord, and transposes', () => {
    const notes = ['50 0-1', '57 1-2', '66 1-2', '45 6-7', '52 7-8', '61 7-8'];
    expect(read(study({ low: '1 23 . . . .' }, 'C | G', { shift: 2 }))).toEqual(notes);
    expect(read(study({ low: '1 23 . . . . | % | _' }, 'C | G | C', { shift: 2 }))).toEqual(notes);
  });

  test('a pedalled note rings until the chord changes or it is struck again', () => {
    const notes = read(study({ harp: '1 2 1 . . . | _' }, 'C | - G'));
    expect(notes).toEqual(['48 0-2', '55 1-9', '48 2-9']);
  });

  test.each([
    [{ tune: '_ | c4 - - - -' }, 'C | G', 'tune: bar 2: 5 eighths, not 6'],
    [{ tune: '_ | _ | _' }, 'C | G', 'tune: 3 bars cannot fill 2'],
    [{ tune: '_ | h4 . . . . .' }, 'C | G', 'tune: bar 2: "h4" is not a note'],
    [{ tune: '. - . . . .' }, 'C', 'tune: bar 1: there is no note to hold'],
    [{ tune: '4 . . . . .' }, 'C', 'tune: bar 1: the chord has no note 4'],
    [{ tuba: '_' }, 'C', 'tuba: there is no such part'],
    [{ tune: '_' }, 'C | F', 'chords: bar 2: "F" has no voicing'],
    [{ tune: '_' }, 'C G C G', 'chords: bar 1: 4 chords cannot share 6 eighths'],
  ])('refuses %j over %s, and says where', (lines, chords, message) => {
    expect(() => readScore(study(lines, chords))).toThrow(`Study, A, ${message}`);
  });
});

test.each([
  ['f4 . . . . .', 'e4 - - - - -', 'a minor second between low and tune'],
  ['. . f5 - . .', 'e4 - - - - -', 'a minor ninth between low and tune'],
  ['g4 - a4 - . .', 'c3 - d3 - . .', 'parallel fifths between low and tune'],
  ['c5 - d5 - . .', 'c3 - d3 - . .', 'parallel octaves between low and tune'],
  ['_', 'g2+b2 . . . . .', 'a low, close interval between low and low'],
  ['g4 f4 e4 - . .', 'e4 - c4 - . .', undefined],
])('proofreading %s over %s finds %s', (tune, low, fault) => {
  expect(harmonyFaults(study({ tune, low }, 'C'))).toEqual(fault ? [`Study, A, bar 1: ${fault}`] : []);
});

test('a performance keeps the tempo, swings, and plays the tune out', () => {
  const { notes } = perform({ ...study({ tune: 'c5 c5 c5 . . .', low: 'c5 . . . . .' }, 'C'), swing: 0.3 });
  const [first, second, third] = notes.get('tune') ?? [];
  expect(second.start - first.start).toBeCloseTo(0.65, 1);
  expect(third.start - first.start).toBeCloseTo(1, 1);
  expect(first.force).toBeGreaterThan(1.1 * (notes.get('low')?.[0].force ?? 1));
});

test.each(Object.entries(PITCHED))('the %s is in tune, and starts and stops without a click', (name, instrument) => {
  for (const pitch of name === 'bass' ? [36, 48] : [57, 81]) {
    const track = silence(2.5);
    instrument([{ start: 0.3, seconds: 1, pitch, force: 0.7, seed: pitch }], track);
    const sound = track[0].subarray(0.3 * RATE, 1.3 * RATE);
    const windowed = sound.map((sample, i) => sample * Math.sin((Math.PI * i) / sound.length) ** 2);
    const strengthAt = (cents: number) => {
      const step = (2 * Math.PI * 440 * 2 ** ((pitch - 69 + cents / 100) / 12)) / RATE;
      let [now, before] = [0, 0];
      const twiceCosine = 2 * Math.cos(step);
      for (let i = 0; i < windowed.length; i++) {
        const next = windowed[i] + twiceCosine * now - before;
        before = now;
        now = next;
      }
      return now ** 2 + before ** 2 - twiceCosine * now * before;
    };
    const strengths = Array.from({ length: 21 }, (_, i) => strengthAt(3 * (i - 10)));
    expect(Math.abs(3 * (strengths.indexOf(Math.max(...strengths)) - 10))).toBeLessThanOrEqual(3);
    for (const edge of [track[0].find(Boolean), track[0].findLast(Boolean)]) {
      expect(Math.abs(edge ?? 1)).toBeLessThan(0.001);
    }
  }
});

describe.each(PIECES)('$title', (piece) => {
  test('adds up, with no clash, mud or parallel', () => {
    expect(harmonyFaults(piece)).toEqual([]);
  });

  test('is a tagged MP3 of about two minutes, made from this score', async () => {
    const { common, format, native } = await parseFile(fileOf(piece));
    expect(common).toMatchObject({
      title: piece.title,
      artist: 'Heartbreaker',
      album: 'Songs from Under the Hill',
      track: { no: PIECES.indexOf(piece) + 1, of: 6 },
    });
    expect(native['ID3v2.3']).toContainEqual({ id: 'TXXX:score', value: tagsOf(piece).score });
    expect(format).toMatchObject({ codec: 'MPEG 1 Layer 3', numberOfChannels: 2 });
    expect(Math.abs(Number(format.duration) - secondsOf(piece))).toBeLessThan(0.1);
    expect(Math.abs(Number(format.duration) - 120)).toBeLessThan(10);
  });

  test('is as loud as the others, steady, and well short of clipping', (context) => {
    need(context, findProgram('ffmpeg'), 'FFmpeg');
    const { loudness, range, peak } = measure(fileOf(piece));
    expect(Math.abs(loudness + 18)).toBeLessThanOrEqual(0.5);
    expect(range).toBeLessThan(8);
    expect(peak).toBeLessThan(-1.5);
  });

  test('opens as npm run music renders it', (context) => {
    need(context, findProgram('ffmpeg'), 'FFmpeg');
    const options = '-v error -t 3 -af pan=mono|c0=c0 -f f32le -'.split(' ');
    const decoded = new Float32Array(Uint8Array.from(execFileSync('ffmpeg', ['-i', fileOf(piece), ...options])).buffer);
    const [rendered] = render(piece, 3);
    const dot = (a: Float32Array, b: Float32Array) => a.reduce((sum, sample, i) => sum + sample * b[i], 0);
    // A correlation, since the file's gain depends on the whole piece.
    expect(dot(rendered, decoded) / Math.sqrt(dot(rendered, rendered) * dot(decoded, decoded))).toBeGreaterThan(0.995);
  });
});

test('music/ holds these pieces and no other, in at most 8 MB', () => {
  const files = PIECES.map(fileOf);
  const present = readdirSync(FOLDER).filter((name) => name.endsWith('.mp3'));
  expect(present.sort()).toEqual(files.map((file) => basename(file)));
  expect(files.reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThanOrEqual(8_000_000);
});
