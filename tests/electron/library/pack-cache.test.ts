import { readdirSync, renameSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { parsePack } from '../../../shared/caves/heartlight/formats/pack.ts';
import { Install, pack } from './support.ts';

vi.mock('../../../shared/caves/heartlight/formats/pack.ts', { spy: true });

const ROWS = [...Array(999).fill('*$!'), '$!'];

/** Gives what a launch showed, and whether it had to parse. */
async function launch(install: Install) {
  vi.mocked(parsePack).mockClear();
  const library = await install.launchAsItIs();
  await library.close();
  return { ...library.current, parsed: vi.mocked(parsePack).mock.calls.length > 0 };
}

test('a pack is parsed once, and again when it is edited or renamed', async () => {
  const install = new Install();
  install.put('game/levels/big.xml', pack('', ROWS));
  const first = await launch(install);
  expect(first).toMatchObject({ parsed: true, packs: [{ name: 'big' }], problems: [{ line: 1001 }] });
  expect(await launch(install)).toStrictEqual({ ...first, parsed: false });
  renameSync(install.path('game/levels/big.xml'), install.path('game/levels/vast.xml'));
  expect((await launch(install)).packs[0].name).toBe('vast');
  install.put('game/levels/vast.xml', pack('Edited', ROWS));
  expect((await launch(install)).packs[0].name).toBe('Edited');
});

test('a damaged or unusable cache changes nothing', async () => {
  const install = new Install();
  install.put('game/levels/big.xml', pack('Big', ROWS));
  const first = await launch(install);
  const entry = `data/parsed-packs/${readdirSync(install.path('data/parsed-packs'))[0]}`;
  install.put(entry, install.read(entry).toString().replace('Big', 'Bug'));
  expect(await launch(install)).toEqual(first);
  install.remove('data/parsed-packs');
  install.put('data/parsed-packs', 'a file in the way');
  expect(await launch(install)).toEqual(first);
});

test('the cache does not grow without end', async () => {
  const install = new Install();
  for (let index = 0; index < 260; index++) install.put(`data/parsed-packs/${index}`, 'old');
  install.put('game/levels/big.xml', pack('Big', ROWS));
  await launch(install);
  expect(readdirSync(install.path('data/parsed-packs'))).toHaveLength(256);
});
