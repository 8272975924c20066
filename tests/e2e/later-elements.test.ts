import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseAnyPack } from '../../shared/caves/any-pack.ts';
import { movesToWin } from '../../shared/caves/engines.ts';
import { parseCode } from '../../shared/caves/trades.ts';
import { auditOf } from './support/axe.ts';
import { caveOn } from './support/caves.ts';
import { copiedText } from './support/clipboard.ts';
import { freshFolders, writeFiles } from './support/folders.ts';
import { plugIn } from './support/gamepad.ts';
import { launch, SILENT } from './support/launch.ts';

const CODES = ['k=KEY1', 'K=DOOR1', 'p=POT', '#=SOKOBANBOX', 't=CLOCK', 'Y=OUTBOXopen'];

function setOf(rows: string[], ...properties: string[]) {
  const cave = [`Size=${rows[0].length + 1} ${rows.length + 1}`, 'HatchingDelay=2', 'CaveTime=500', ...properties];
  const lines = ['[mapcodes]', ...CODES, '[/mapcodes]', '[game]', '[cave]', ...cave, '[map]', ...rows, '[/map]'];
  return ['[BDCFF]', 'Version=0.5', ...lines, '[/cave]', '[/game]', '[/BDCFF]'].join('\n');
}

async function open(context, text: string, folders = freshFolders(context)) {
  writeFiles(folders.assets, { 'levels/later.bd': text });
  const game = await launch(context, { folders, saved: SILENT, args: [join(folders.assets, 'levels', 'later.bd')] });
  const cave = caveOn(game.page);
  const seen = (selector: string) => game.page.locator(`.screen:not([hidden]) ${selector}`);
  await expect.poll(cave.banner).toContain('The clock waits');
  return { game, page: game.page, cave, seen, hero: async () => (await cave.board()).search(/[@Ģ]/) };
}

test('a key is introduced once, shows while it is held, and comes back with a rewind', async (context) => {
  const set = setOf(['PkK.p', 'WWWWY'], 'SkeletonsForPot=0', 'Effect=EXPLOSIONEffect WALL');
  const { game, page, cave, seen, hero } = await open(context, set);
  expect(await seen('.introduction').textContent()).toBe('Key It opens one door of its own shape and colour.');
  await game.realKeys('F1');
  const manual = await page.getByRole('list', { name: 'In this cave' }).textContent();
  expect(manual).toMatch(/Explosion, in the end → Brick.*Key.*Door.*Pot/);
  expect(manual).not.toContain('Firefly');
  await auditOf(page).check('How to play this cave');
  await game.realKeys('F1', 'Right');
  const key = page.getByRole('img', { name: 'Round keys: 1' });
  await key.waitFor();
  await auditOf(page).check('Cave');
  await game.realKeys('Right');
  await key.waitFor({ state: 'detached' });
  await page.keyboard.down('Backspace');
  await expect.poll(cave.board).toMatch(/^PāĄ/);
  await page.keyboard.up('Backspace');
  await expect.poll(cave.banner).toContain('The clock waits');

  await page.keyboard.down('ArrowRight');
  await expect.poll(cave.banner).toBe('Gravity is offPress Shift to let go');
  await page.keyboard.up('ArrowRight');
  await game.realKeys('shift');
  await expect.poll(cave.board).toContain('@');
  expect(await hero()).toBe(4);
  await game.realKeys('Down');
  await cave.next();
  await game.close();
  const { levels, met } = game.readSaved('progress');
  expect(Object.values(levels)).toMatchObject([{ wins: [{ moves: expect.stringMatching(/R\.*f\.*D$/) }] }]);
  expect(met).toContain('key');

  const again = await open(context, set, game.folders);
  expect(await again.seen('.introduction').textContent()).not.toContain('It opens one door');
});

test('diagonals work by keys, stick and mouse, a click pushes a box and takes a clock, and the win can be shared', async (context) => {
  const rows = ['PWWWWW', 'W.WWWW', 'WW.WWW', 'WWW.# ', 'WWWtWW', 'WWWWYW'];
  const { game, page, cave, seen, hero } = await open(context, setOf(rows, 'DiagonalMovement=true'));
  const place = (column, row) => row * 7 + column;
  expect(await seen('.introduction').textContent()).toContain('two directions together move diagonally');
  await game.realKeys('Down+Right');
  await expect.poll(hero).toBe(place(1, 1));
  const pad = await plugIn(page);
  await pad.hold({ axes: { 0: 0.7, 1: 0.7 } }, {});
  await expect.poll(hero).toBe(place(2, 2));

  const click = async (column, row) => {
    const box = await seen('.stage').boundingBox();
    await page.mouse.click(box.x + ((column + 0.5) * box.width) / 7, box.y + ((row + 0.5) * box.height) / 7);
  };
  await click(3, 3);
  await expect.poll(hero).toBe(place(3, 3));
  await click(4, 3);
  await expect.poll(cave.board).toContain('@ #');
  await click(3, 4);
  await expect.poll(() => seen('.time-change').textContent()).toBe('+30 s');
  await click(4, 5);
  await cave.button('Share').press('Enter');
  await cave.button('Copy it with your replay').press('Enter');
  await page.getByText('Copied').waitFor();
  const { trade } = parseCode(await copiedText(page));
  expect(trade.replay.moves.replaceAll('.', '')).toBe('CCCrDDC');
  const [level] = parseAnyPack('shared.bd', Buffer.from(trade.level)).levels;
  expect(movesToWin(level, trade.replay)).toBe(trade.replay.moves);
});
