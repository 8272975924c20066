// A cave's settings as the fields of a form, derived from the table of properties.
import { type Phrase, phrase } from '../../../words/phrase.ts';
import type { Field, FieldValue } from '../../editing/level-editor.ts';
import { type Cast, castOf, matters } from '../cast.ts';
import {
  type CaveDefinition,
  type CaveSettings,
  DIFFICULTIES,
  GRAVITIES,
  SCHEDULINGS,
  type SettingName,
} from '../cave-definition.ts';
import { elementOfChar, KINDS, type Kind } from '../elements.ts';
import { type PartType, PROPERTY_TABLE, type Property } from '../formats/bdcff/property-table.ts';
import { CERTAIN } from '../generators.ts';
import { LABELS } from './labels.ts';

/** A field, and how what it shows becomes a setting. */
export type CaveField = Field & { setting: SettingName; toSetting(shown: FieldValue): FieldValue };

const GENERAL = phrase('The whole cave');
/** Nearly every cave has these, and few change their properties, so they come last. */
const COMMON: readonly Kind[] = ['boulder', 'diamond', 'explosion', 'diamondBirth', 'dirt'];
const MOST = 9999;
const RANGES: Partial<Record<SettingName, [least: number, most: number]>> = {
  diamondsNeeded: [-MOST, MOST],
  caveTime: [1, MOST],
  mostTime: [1, MOST],
  frameMilliseconds: [20, 1000],
  caveDelay: [0, 32],
  fillSeed: [-1, 255],
  clockBonus: [-MOST, MOST],
  slimeMask: [0, 255],
  slimeSeed: [-1, 65_535],
  biterDelay: [0, 3],
};

const unchanged = (shown: FieldValue): FieldValue => shown;

export function fieldsOf(cave: CaveDefinition, settings: CaveSettings): CaveField[] {
  const cast = castOf(cave);
  const ranked = PROPERTY_TABLE.map((property) => ({ property, ...groupOf(property, cast) }));
  const all = ranked
    .sort((a, b) => a.rank - b.rank)
    .flatMap(({ property, group }) =>
      property.parts.flatMap(({ setting, type }) => {
        const field = (name: SettingName, as: PartType, isPerDifficulty?: boolean): CaveField => {
          const values = [settings[name]].flat();
          const each = isPerDifficulty ? DIFFICULTIES.map((_, index) => values[index] ?? values[0]) : values;
          const heading = { id: name, setting: name, label: LABELS[name], group };
          return { ...heading, ...controlFor(name, as, each, cave.width * cave.height) };
        };
        // No line holds this one. It follows from which lines there are.
        const byChance = setting === 'slimeMask' && cast.has('slime') ? [field('slimeByChance', 'flag')] : [];
        const isUsed = matters(setting, cast, settings) && !isIdle(setting, cave, settings);
        return [...byChance, ...(isUsed ? [field(setting, type, property.perDifficulty)] : [])];
      }),
    );
  return [...mainFields(all), ...all.filter(({ id }) => id !== 'diamondsNeeded' && id !== 'caveTime')];
}

/** The quota, the time and the speed, under short labels. */
function mainFields(all: CaveField[]): CaveField[] {
  const main = (id: SettingName, label: Phrase, more?: Partial<CaveField>): CaveField[] =>
    all
      .filter((field) => field.id === id)
      .map(
        (field) => ({ ...field, id: `main ${id}`, help: field.label, label, group: undefined, ...more }) as CaveField,
      );
  const ticks = all.find(({ id }) => id === 'frameMilliseconds')?.values ?? [];
  return [
    ...main('diamondsNeeded', phrase('Hearts'), { zeroMeans: phrase('all // the hearts') }),
    ...main('caveTime', phrase('Time')),
    ...main('caveDelay', phrase('Delay // that slows a cave')),
    ...main('frameMilliseconds', phrase('Speed'), {
      help: phrase('Steps in a second'),
      values: ticks.map((milliseconds) => Number((1000 / Math.max(1, Number(milliseconds))).toFixed(1))),
      toSetting: (speed) => Math.round(1000 / Number(speed)),
      ...{ least: 1, most: 50, decimals: 1 },
    }),
  ];
}

function groupOf({ mattersTo }: Property, cast: Cast): { group: Phrase; rank: number } {
  const kind = mattersTo?.find((each) => cast.has(each));
  return kind ? { group: KINDS[kind].title, rank: COMMON.includes(kind) ? 2 : 0 } : { group: GENERAL, rank: 1 };
}

/** Whether another setting, or the way that the board is made, leaves this one without effect. */
function isIdle(name: SettingName, { ground, objects }: CaveDefinition, settings: CaveSettings): boolean {
  const [isTimed, { slimeByChance }] = [settings.scheduling === 'ms', settings];
  const idle: Partial<Record<SettingName, boolean>> = {
    fillSeed: Array.isArray(ground),
    objectsWrap: objects.length === 0,
    frameMilliseconds: !isTimed,
    hatchingTicks: !isTimed,
    caveDelay: isTimed,
    hatchingTime: isTimed,
    slimeChance: !slimeByChance,
    slimeMask: slimeByChance,
    slimeSeed: slimeByChance,
  };
  return idle[name] ?? false;
}

type Control = Field extends infer Each ? (Each extends Field ? Omit<Each, 'id' | 'label'> : never) : never;

function controlFor(
  name: SettingName,
  type: PartType,
  values: FieldValue[],
  cells: number,
): Control & Pick<CaveField, 'toSetting'> {
  const plain = { values, toSetting: unchanged };
  const [least, most] = RANGES[name] ?? [0, type === 'share' ? cells : MOST];
  switch (type) {
    case 'flag':
      return { ...plain, type };
    case 'integer':
    case 'share':
      return { ...plain, type: 'number', least, most };
    case 'chance':
      return {
        ...{ type: 'number', least: 0, most: 100, decimals: 4 },
        values: values.map((millionths) => (Number(millionths) * 100) / CERTAIN),
        toSetting: (percent) => Math.round((Number(percent) * CERTAIN) / 100),
      };
    case 'scheduling':
      return { ...plain, type: 'choice', options: SCHEDULINGS.map((each) => [each, each]) };
    case 'gravity':
      return { ...plain, type: 'choice', options: GRAVITIES.map((each, direction) => [each, '←↑→↓'[direction]]) };
    default:
      return { ...plain, type: 'block', values: values.map((char) => elementOfChar(String(char)).char) };
  }
}

/** A difficulty whose shown value is the same keeps its exact setting, which the form may have rounded. */
export function settingFrom(field: CaveField, shown: FieldValue[], settings: CaveSettings): FieldValue | FieldValue[] {
  const old = [settings[field.setting]].flat();
  const values = shown.map((value, index) =>
    value === field.values[index] ? (old[index] ?? old[0]) : field.toSetting(value),
  );
  return values.every((value) => value === values[0]) ? values[0] : values;
}
