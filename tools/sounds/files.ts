import { EFFECT_NAMES, type EffectName, isLaterEffect } from '../../shared/asset-names.ts';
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
  PushBox: 3,
  ThrowSwitch: 4,
  Bite: 7,
  BladderPop: 4,
  AcidSpread: 7,
  Stir: 4,
  LavaSink: 4,
  WaterFlow: 7,
  Replicate: 7,
  Hammering: 3,
};

/** Each launch reads the copies in the player's `sounds`, so the later effects stay inside the game. */
export function pathOfEffect(name: EffectName): string {
  return `${isLaterEffect(name) ? 'worlds' : 'sounds'}/${name}.wav`;
}

/** Every effect, by its path in the repository. */
export function soundFiles(): Map<string, Buffer> {
  return new Map(
    EFFECT_NAMES.map((name) => [
      pathOfEffect(name),
      encodeWav(master(EFFECTS[name](), LEVEL - (QUIETER_BY[name] ?? 0))),
    ]),
  );
}
