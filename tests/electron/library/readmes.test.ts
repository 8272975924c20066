import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EFFECT_NAMES, TEXTURE_NAMES } from '../../../shared/asset-names.ts';
import { parsePack } from '../../../shared/caves/heartlight/formats/pack.ts';

function readme(folder: string) {
  return readFileSync(new URL(`../../../${folder}/README.txt`, import.meta.url), 'utf8');
}

test('the folders list every name that the game looks for', () => {
  for (const name of TEXTURE_NAMES) expect(readme('textures')).toContain(` ${name}.png`);
  for (const name of EFFECT_NAMES) expect(readme('sounds')).toContain(` ${name}.wav`);
});

test('the example pack loads', () => {
  const example = /<levelInfo.*<\/levelInfo>/s.exec(readme('levels'))?.[0] ?? '';
  expect(parsePack('example.xml', Buffer.from(example))).toMatchObject({
    levels: [{ name: 'Doorstep' }],
    problems: [],
  });
});
