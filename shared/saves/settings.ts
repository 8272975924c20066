import * as v from 'valibot';
import { DIFFICULTIES } from '../caves/delve/cave-definition.ts';
import { type SavedDocument, tableOf } from './document.ts';

export { DIFFICULTIES };
export const SNAP_BUTTONS = ['PadA', 'PadLT', 'PadRT'] as const;
export const LONGEST_PAD_NAME = 200;

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const namesByName = tableOf(v.string(), v.array(v.pipe(v.string(), v.maxLength(40))));

const fields = v.object({
  /** `system`, or a tag such as `pl`. One that this version lacks is kept, and acts as `system`. */
  language: v.pipe(v.string(), v.maxLength(40)),
  musicVolume: volume,
  effectsVolume: volume,
  musicOn: v.boolean(),
  effectsOn: v.boolean(),
  /** The subfolder of `sounds` that the music comes from, or the empty string for all. */
  musicFolder: v.pipe(v.string(), v.maxLength(4000)),
  trackFileNames: v.boolean(),
  letSongsFinish: v.boolean(),
  /** The empty string leaves each pack its own. */
  theme: v.pipe(v.string(), v.maxLength(255)),
  speed: v.pipe(v.number(), v.minValue(0.5), v.maxValue(2)),
  /** For caves that have several. */
  difficulty: v.picklist(DIFFICULTIES),
  glide: v.boolean(),
  /** Whether a cave whose file has colours is drawn in them. */
  caveColours: v.boolean(),
  /** Whether the author's hint is on screen without being asked for. */
  alwaysShowLine: v.boolean(),
  reducedMotion: v.picklist(['system', 'on', 'off']),
  popWithOneClick: v.boolean(),
  bubbleShapes: v.boolean(),
  snapButton: v.picklist(SNAP_BUTTONS),
  /** Only the actions that the player has rebound, each with its `KeyboardEvent.code`s. */
  keys: namesByName,
  /** The controls for each button, by the name of a non-standard pad. A pad with an empty entry is ignored. */
  pads: tableOf(v.pipe(v.string(), v.maxLength(LONGEST_PAD_NAME)), namesByName),
});

export type Settings = v.InferOutput<typeof fields>;

const DEFAULTS: Settings = {
  language: 'system',
  musicVolume: 0.6,
  effectsVolume: 0.8,
  musicOn: true,
  effectsOn: true,
  musicFolder: '',
  trackFileNames: false,
  letSongsFinish: false,
  theme: '',
  speed: 1,
  difficulty: 1,
  glide: true,
  caveColours: true,
  alwaysShowLine: false,
  reducedMotion: 'system',
  popWithOneClick: false,
  bubbleShapes: false,
  snapButton: 'PadA',
  keys: {},
  pads: {},
};

export const settingsDocument: SavedDocument<Settings, Partial<Settings>> = {
  format: 1,
  schema: v.pipe(
    v.looseObject(v.partial(fields).entries),
    v.transform((stored) => ({ ...DEFAULTS, ...stored })),
  ),
  records: ['*', 'keys.*', 'pads.*'],
  changeSchema: v.pipe(
    v.partial(fields),
    v.check((change) => Object.values(change).every((value) => value !== undefined)),
  ),
  apply: (settings, { keys, pads, ...change }) => ({
    ...settings,
    ...change,
    keys: keys ? withKeys(settings.keys, keys) : settings.keys,
    pads: { ...settings.pads, ...pads },
  }),
};

/** An empty map resets every action. Otherwise, unnamed actions keep their keys, except those that are now taken. */
function withKeys(stored: Settings['keys'], sent: Settings['keys']): Settings['keys'] {
  if (Object.keys(sent).length === 0) return {};
  const taken = Object.values(sent).flat();
  const left = Object.entries(stored)
    .map(([action, codes]) => [action, codes.filter((code) => !taken.includes(code))] as const)
    .filter(([, codes]) => codes.length > 0);
  return { ...Object.fromEntries(left), ...sent };
}
