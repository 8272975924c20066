// Turns written notes into played ones: tempo, swing, phrasing, and a player's small unevenness.
import { createRandom, nextFraction } from '../../shared/random.ts';
import type { Note } from './instruments/note.ts';
import { readScore, type Score, type WrittenNote } from './notation.ts';
import { METRES, type Piece } from './piece.ts';

const LEAD_IN_SECONDS = 0.15;
const BARS_IN_A_PHRASE = 4;
const ACCOMPANIMENT_FORCE = 0.75;

export interface Performance {
  notes: Map<string, Note[]>;
  /** When each section starts, and last when the final one ends, in seconds. */
  marks: number[];
}

/** From 0 at either end of a phrase to 1 in its middle. */
function arch(piece: Piece, eighthsIntoSection: number): number {
  return Math.abs(Math.sin((Math.PI * eighthsIntoSection) / (BARS_IN_A_PHRASE * METRES[piece.metre].length)));
}

/** Converts eighth notes to seconds. */
function clockOf(piece: Piece, score: Score): (eighths: number) => number {
  const twoBars = 2 * METRES[piece.metre].length;
  const times = [LEAD_IN_SECONDS];
  for (const { section, start, end } of score.sections) {
    for (let at = start; at < end; at++) {
      const swing = 1 + (piece.swing ?? 0) * (at % 2 ? -1 : 1);
      const rubato = 1 + piece.rubato * (1 - 1.6 * arch(piece, at - start + 0.5));
      const slowing = 1 + (section.slows ?? 0) * Math.max(0, 1 - (end - at - 1) / twoBars) ** 1.5;
      times.push(times[at] + (30 / piece.tempo) * swing * rubato * slowing);
    }
  }
  return (eighths) => {
    const whole = Math.floor(eighths);
    return times[whole] + (eighths - whole) * ((times[whole + 1] ?? 0) - times[whole]);
  };
}

function forceOf(piece: Piece, note: WrittenNote, { start, end }: Score['sections'][number]): number {
  const [from, to] = note.section.force;
  const stresses = METRES[piece.metre];
  const dynamic = from + ((to - from) * (note.start - start)) / (end - start);
  const stress = 0.88 + 0.04 * (stresses[note.start % stresses.length] ?? -2);
  const phrase = 0.93 + 0.1 * arch(piece, note.start - start);
  // A tune swells as it climbs, and leans on its long notes.
  const shape = 1 + 0.006 * (note.pitch - 76) + 0.025 * Math.min(3, note.end - note.start - 1);
  return dynamic * stress * phrase * (note.isTune ? shape : ACCOMPANIMENT_FORCE) * (note.isGhost ? 0.6 : 1);
}

export function perform(piece: Piece): Performance {
  const score = readScore(piece);
  const clock = clockOf(piece, score);
  const notes = new Map(Object.keys(piece.parts).map((part) => [part, [] as Note[]]));
  for (const written of score.notes) {
    const { part, pitch, order } = written;
    // Each note has a seed of its own, so that changing one leaves the others as they were.
    const random = createRandom([...notes.keys()].indexOf(part) * 15_485_863 + written.start * 104_728 + pitch * 613);
    const wobble = (): number => nextFraction(random) - nextFraction(random);
    const start = clock(written.start) + order * (piece.parts[part].strum ?? 0) + 0.009 * wobble();
    const force =
      forceOf(piece, written, score.sections[piece.sections.indexOf(written.section)]) * (1 + 0.07 * wobble());
    notes.get(part)?.push({ start, seconds: clock(written.end) - start, pitch, force, seed: random.seed });
  }
  return { notes, marks: [0, ...score.sections.map(({ end }) => end)].map(clock) };
}
