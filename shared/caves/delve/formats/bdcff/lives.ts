// The properties that matter only when a set is played through, with lives. They are no part of any cave's key.
import { type BonusLives, DEFAULT_BONUS_LIVES, DEFAULT_LIVES, type Lives, MOST_LIVES } from '../../lives.ts';
import { type Assignment, lastOf } from './sections.ts';
import { flag, integer, leading, partsOf, type Reader } from './values.ts';

/** From the lines of [game]. Nothing if they say nothing of lives. */
export function readLives(lines: readonly Assignment[]): { lives?: Lives } {
  const counts = valuesOf(lastOf(lines, 'lives'), integer);
  const points = valuesOf(lastOf(lines, 'bonuslife'), integer);
  if (counts.length + points.length === 0) return {};
  const [first = DEFAULT_LIVES.atStart, second = DEFAULT_LIVES.most] = counts;
  const [bonusEvery = DEFAULT_LIVES.bonusEvery] = points;
  const atStart = Math.max(1, Math.min(first, MOST_LIVES));
  const most = Math.max(atStart, Math.min(second, MOST_LIVES));
  return { lives: { atStart, most, bonusEvery: Math.max(0, bonusEvery) } };
}

/** Returns a reader for each cave's lines, which gives nothing if the cave has the defaults. */
export function bonusLivesReader(inGame: readonly Assignment[]): (lines: Assignment[]) => { bonusLives?: BonusLives } {
  const read = (lines: readonly Assignment[], earlier: BonusLives): BonusLives => ({
    onEntering: valuesOf(lastOf(lines, 'intermissionproperties.instantlife'), flag)[0] ?? earlier.onEntering,
    onWinning: valuesOf(lastOf(lines, 'intermissionproperties.rewardlife'), flag)[0] ?? earlier.onWinning,
  });
  const ofSet = read(inGame, DEFAULT_BONUS_LIVES);
  return (lines) => {
    const bonusLives = read(lines, ofSet);
    const { onEntering, onWinning } = DEFAULT_BONUS_LIVES;
    return bonusLives.onEntering === onEntering && bonusLives.onWinning === onWinning ? {} : { bonusLives };
  };
}

function valuesOf<Value>(written: Assignment | undefined, read: Reader<Value>): Value[] {
  return leading(partsOf(written?.text ?? ''), read);
}
