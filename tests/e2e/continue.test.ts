import { expect, test } from 'vitest';
import { formatCode } from '../../shared/caves/trades.ts';
import { fixture } from '../electron/library/support.ts';
import { caveOn, FLOOR, packXml } from './support/caves.ts';
import { paste } from './support/clipboard.ts';
import { launch, SILENT } from './support/launch.ts';

const HALL = { Name: 'Hall', rows: ['*....$.!', FLOOR] };
const files = { 'levels/a.xml': packXml('Pair', HALL, { Name: 'Second', rows: ['*$!', FLOOR] }) };
const winsOf = (game) => Object.values(game.readSaved('progress').levels).flatMap(({ wins }) => wins);

async function continued(context, options) {
  const game = await launch(context, options);
  const cave = caveOn(game.page);
  await cave.button('Continue Caves').click();
  await cave.ready();
  return { game, cave };
}

test('a try comes back paused after the title screen, a quit and a kill, with its rewind and its help', async (context) => {
  let game = await launch(context, { files, saved: SILENT, args: ['--level', '1'] });
  let cave = caveOn(game.page);
  await cave.ready();
  await cave.walk('RR');
  await game.page.keyboard.down('Backspace');
  await expect.poll(() => cave.row(0)).toBe(HALL.rows[0]);
  await game.page.keyboard.up('Backspace');
  while ((await cave.row(0)).indexOf('*') < 2) await cave.walk('R');
  await game.page.keyboard.press('p');
  await cave.button('Title screen').click();
  await cave.button('Continue Caves').click();
  await expect.poll(cave.banner).toContain('Paused');
  expect(await cave.row(0)).toBe('  *..$.!');

  await cave.walk('R');
  await game.page.keyboard.press('F10').catch(() => {});
  await game.exited;
  await game.close();
  ({ game, cave } = await continued(context, { folders: game.folders }));
  expect([await cave.row(0), await cave.banner()]).toEqual(['   *.$.!', expect.stringContaining('Paused')]);

  await cave.walk('R');
  await expect.poll(() => game.readSaved('bookmark').cave.attempt.moves.replaceAll('.', '')).toBe('RRRR');
  process.kill(game.pid, 'SIGKILL');
  await game.exited;
  await game.close();
  ({ game, cave } = await continued(context, { folders: game.folders }));
  expect(await cave.row(0)).toBe('    *$.!');
  expect(game.readSaved('bookmark').cave.attempt).toMatchObject({ rewound: true, hinted: false });
  await game.page.keyboard.down('Backspace');
  await expect.poll(() => cave.row(0)).toBe(HALL.rows[0]);
  await game.page.keyboard.up('Backspace');
  await expect.poll(cave.tick).toBeGreaterThan(0);
  await cave.walk('RRRRRRR');
  await expect.poll(() => winsOf(game)).toMatchObject([{ rewound: true }]);
});

test('a stored try of format 1 opens, and a level that has changed since starts afresh', async (context) => {
  const saved = { ...SILENT, 'bookmark.json': fixture('saves/bookmark-attempt-format-1.json') };
  const same = await continued(context, { files, saved });
  expect(await same.cave.row(0)).toBe('  *..$.!');
  await same.game.close();
  const changed = { 'levels/a.xml': packXml('Pair', { ...HALL, rows: ['*...$..!', FLOOR] }) };
  expect(await (await continued(context, { files: changed, saved })).cave.row(0)).toBe('*...$..!');
});

test("a friend's level, pasted, kept or the player's own, leaves Continue and its try alone", async (context) => {
  const saved = { ...SILENT, 'bookmark.json': fixture('saves/bookmark-attempt-format-1.json') };
  const game = await launch(context, { files, saved });
  const cave = caveOn(game.page);
  for (const rows of ['*.$!', `*$!\n${FLOOR}`]) {
    await cave.button('Continue Caves').waitFor();
    await paste(
      game.page,
      formatCode({ type: 'hl', level: `level-rules: dash\n{\n${rows}\n${rows.length > 4 ? '' : '%%%'}\n}` }),
    );
    if (rows.length === 4) {
      await cave.button('Keep this level').click();
      await expect.poll(cave.notices).toContain('Added');
    }
    await game.page.getByRole('dialog').getByRole('button', { name: 'Play' }).click();
    await cave.walk(rows.length === 4 ? 'RRR' : 'RR');
    await cave.next();
    // The kept level is a whole pack.
    if (rows.length === 4) await cave.button('Play on').click();
    await expect.poll(cave.name).toBe('Hall');
    await expect.poll(() => cave.row(0)).toBe('  *..$.!');
    await game.page.keyboard.press('p');
    await cave.button('Title screen').click();
  }
  expect(await cave.button('Continue Caves').textContent()).toContain('Hall');
});

test("a reload on a pack's last result does not skip its ending, which comes once", async (context) => {
  const game = await launch(context, { files: { 'levels/a.xml': packXml('Only', HALL) }, args: ['--level', '1'] });
  const { page } = game;
  const cave = caveOn(page);
  await cave.ready();
  await cave.walk('RRRRRRR');
  await page.getByRole('dialog', { name: 'Solved!' }).waitFor();
  await page.reload();
  await cave.button('Continue Caves').click();
  await page.getByRole('heading', { name: 'Only complete' }).waitFor();
  await cave.button('Title screen').click();
  await cave.button('Continue Caves').click();
  await cave.walk('R');
});
