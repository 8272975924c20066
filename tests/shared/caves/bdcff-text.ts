import { parseAnyPack } from '../../../shared/caves/any-pack.ts';

/** A cave of one row in steel, whose hero hatches at once and which needs one heart. */
export function caveText(name: string, row: string, ...properties: string[]) {
  const head = [`Name=${name}`, `Size=${row.length + 2} 3`, 'HatchingDelay=2', 'DiamondsRequired=1', ...properties];
  return ['[cave]', ...head, '[map]', 'W', `W${row}`, '[/map]', '[/cave]'].join('\n');
}

/** Of lines for [game], and caves. */
export const setText = (...parts: string[]) =>
  ['[BDCFF]', 'Version=0.5', '[game]', ...parts, '[/game]', '[/BDCFF]'].join('\n');

export const packOf = (...parts: string[]) => parseAnyPack('set.bd', new TextEncoder().encode(setText(...parts)));
