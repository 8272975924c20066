import * as v from 'valibot';
import type { SavedDocument } from './document.ts';

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const fields = v.object({
  musicVolume: volume,
  effectsVolume: volume,
  musicOn: v.boolean(),
  effectsOn: v.boolean(),
  speed: v.pipe(v.number(), v.minValue(0.5), v.maxValue(2)),
  glide: v.boolean(),
  reducedMotion: v.picklist(['system', 'on', 'off']),
  popWithOneClick: v.boolean(),
  bubbleShapes: v.boolean(),
  /** Only the actions that the player has rebound, each with its `KeyboardEvent.code`s. */
  keys: v.record(v.string(), v.array(v.pipe(v.string(), v.maxLength(40)))),
});

export type Settings = v.InferOutput<typeof fields>;

const DEFAULTS: Settings = {
  musicVolume: 0.6,
  effectsVolume: 0.8,
  musicOn: true,
  effectsOn: true,
  speed: 1,
  glide: true,
  reducedMotion: 'system',
  popWithOneClick: false,
  bubbleShapes: false,
  keys: {},
};

export const settingsDocument: SavedDocument<Settings, Partial<Settings>> = {
  format: 1,
  schema: v.pipe(
    v.looseObject(v.partial(fields).entries),
    v.transform((stored) => ({ ...DEFAULTS, ...stored })),
  ),
  changeSchema: v.pipe(
    v.partial(fields),
    v.check((change) => Object.values(change).every((value) => value !== undefined)),
  ),
  apply: (settings, change) => ({ ...settings, ...change }),
};
