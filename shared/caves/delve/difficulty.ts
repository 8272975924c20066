import { type CaveDefinition, type CaveObject, DEFAULT_SETTINGS, DIFFICULTIES } from './cave-definition.ts';

/** Whether the difficulty changes anything. Files often list values that their cave has no use for. */
export function differsByDifficulty({ ground, objects, settings }: CaveDefinition): boolean {
  const all = { ...DEFAULT_SETTINGS, ...settings };
  const unused = [
    ...(Array.isArray(ground) || ground.limits.length === 0 ? ['fillSeed'] : []),
    ...(all.scheduling === 'ms' ? ['caveDelay', 'hatchingTime'] : ['frameMilliseconds', 'hatchingTicks']),
  ];
  const varies = (value: unknown): boolean => Array.isArray(value) && new Set(value).size > 1;
  return (
    Object.entries(all).some(([name, value]) => varies(value) && !unused.includes(name)) ||
    objects.some((object) => isOnlyAtSome(object) || ('seeds' in object && varies(object.seeds)))
  );
}

function isOnlyAtSome({ difficulties = [] }: CaveObject): boolean {
  return difficulties.length > 0 && difficulties.length < DIFFICULTIES.length;
}
