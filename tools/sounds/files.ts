import { EFFECT_NAMES, type EffectName } from '../../shared/asset-names.ts';
import { EFFECTS } from './effects.ts';
import { master } from './master.ts';
import { encodeWav } from './wav.ts';

/** Low enough to leave room for several effects at once. */
const LEVEL = -18;
/** Effects heard many times in a row sit lower, or they would tire the ear. */
const QUIETER_BY: Partial<Record<EffectName, number>> = {
  Dig: 7,
  Click: 6,
  Push: 3,
  Fuse: 3,
  Select: 3,
  MagicWall: 3,
  GrowingWall: 5,
  Amoeba: 7,
  Slime: 4,
};

/** Every effect, by its path in the repository. */
export function soundFiles(): Map<string, Buffer> {
  return new Map(
    EFFECT_NAMES.map((name) => [
      `sounds/${name}.wav`,
      encodeWav(master(EFFECTS[name](), LEVEL - (QUIETER_BY[name] ?? 0))),
    ]),
  );
}
