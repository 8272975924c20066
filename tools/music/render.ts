import { RATE, ramp } from '../sounds/synth.ts';
import { INSTRUMENTS } from './instruments/index.ts';
import { type Note, panGains, type Stereo, silence } from './instruments/note.ts';
import { perform } from './perform.ts';
import type { Part, Piece } from './piece.ts';
import { addReverb } from './reverb.ts';

/** The seconds left after the last bar for the room to fall silent. */
const TAIL = 2;

export function secondsOf(piece: Piece): number {
  return (perform(piece).marks.at(-1) as number) + TAIL;
}

/** One part, dry, at its level and place. */
export function renderPart({ instrument, level, pan }: Part, notes: Note[], seconds: number): Stereo {
  const track = silence(seconds);
  // A bow or a breath starts a little before its note.
  INSTRUMENTS[instrument](
    notes.filter((note) => note.start < seconds + 0.5),
    track,
  );
  panGains(pan).forEach((share, side) => {
    const gain = 0.2 * share * 10 ** (level / 20);
    for (let i = 0; i < track[side].length; i++) track[side][i] *= gain;
  });
  return track;
}

/** The whole piece, or its first `seconds`, before its loudness is set. */
export function render(piece: Piece, seconds = secondsOf(piece)): Stereo {
  const [mix, send] = [silence(seconds), silence(seconds)];
  for (const [name, notes] of perform(piece).notes) {
    const part = piece.parts[name];
    renderPart(part, notes, seconds).forEach((samples, side) => {
      for (let i = 0; i < samples.length; i++) {
        mix[side][i] += samples[i];
        send[side][i] += part.wet * samples[i];
      }
    });
  }
  addReverb(mix, send, piece.room);
  const fadeFrom = Math.round((secondsOf(piece) - TAIL) * RATE);
  for (const side of mix) {
    for (let i = fadeFrom; i < side.length; i++) side[i] *= 1 - ramp((i - fadeFrom) / (TAIL * RATE));
  }
  return mix;
}
