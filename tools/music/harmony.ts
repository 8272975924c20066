// Proofreads a score for the slips that an ear would catch.
import { NO_PITCH, pitchOf, readScore, type WrittenNote } from './notation.ts';
import { METRES, type Piece } from './piece.ts';

/** Below this, notes a third or less apart blur into each other. */
const MUDDY_BELOW = pitchOf('c3');

function soundingAt(notes: WrittenNote[], time: number): WrittenNote[] {
  return notes.filter(({ start, end }) => start <= time && time < end).sort((a, b) => a.pitch - b.pitch);
}

/** A semitone clash is allowed in passing, but not on a strong beat or for longer than an eighth. */
function clashes(sounding: WrittenNote[], time: number, isStrong: boolean): string[] {
  return sounding.flatMap((low, i) =>
    sounding.slice(i + 1).flatMap((high) => {
      const gap = high.pitch - low.pitch;
      const [from, to] = [Math.max(low.start, high.start), Math.min(low.end, high.end)];
      const between = `between ${low.part} and ${high.part}`;
      if ((gap === 1 || gap === 13) && (isStrong || (from === time && to - from > 1))) {
        return [`a minor ${gap === 1 ? 'second' : 'ninth'} ${between}`];
      }
      return from === time && gap > 0 && gap <= 4 && low.pitch < MUDDY_BELOW
        ? [`a low, close interval ${between}`]
        : [];
    }),
  );
}

/** Between the tune and the lowest voice, where they are most exposed. */
function parallels(before: WrittenNote[], after: WrittenNote[]): string[] {
  const [first, second] = [before, after].map((notes) => notes.findLast((note) => note.isTune));
  if (!first || !second || before[0].isTune || after[0].isTune) return [];
  const step = second.pitch - first.pitch;
  if (step % 12 === 0 || step !== after[0].pitch - before[0].pitch) return [];
  const name = { 0: 'octaves', 7: 'fifths' }[(second.pitch - after[0].pitch) % 12];
  return name ? [`parallel ${name} between ${after[0].part} and ${second.part}`] : [];
}

export function harmonyFaults(piece: Piece): string[] {
  const score = readScore(piece);
  const notes = score.notes.filter((note) => note.pitch !== NO_PITCH);
  const stresses = METRES[piece.metre];
  const faults = new Set<string>();
  for (const { section, start, end } of score.sections) {
    for (let time = start; time < end; time++) {
      const [bar, eighth] = [Math.floor((time - start) / stresses.length), time % stresses.length];
      const sounding = soundingAt(notes, time);
      const found = [
        ...clashes(sounding, time, stresses[eighth] >= 2),
        ...parallels(soundingAt(notes, time - 0.5), sounding),
      ];
      for (const fault of found) faults.add(`${piece.title}, ${section.name}, bar ${bar + 1}: ${fault}`);
    }
  }
  return [...faults];
}
