import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { caveText, setText } from '../shared/caves/bdcff-text.ts';
import { caveOn } from './support/caves.ts';
import { plugIn } from './support/gamepad.ts';
import { launch, SILENT } from './support/launch.ts';
import { openSet } from './support/set-game.ts';

const TRIAL = setText(
  ...['Name=Trial', 'Lives=2', 'BonusLife=100', 'DiamondValue=30 30', 'TimeValue=0', 'FrameTime=60 50'],
  caveText('Title page', 'Pd.'),
  caveText('First', 'Pd.dX'),
  caveText('Extra', 'PdX', 'Intermission=true'),
  caveText('Last', 'Pd..dX'),
);

function gameOn(page) {
  const cave = caveOn(page);
  const counter = (title: string) => page.locator(`.screen:not([hidden]) .counter[title=${title}] > :last-child`);
  return {
    ...cave,
    standing: async () =>
      `${await cave.name()}, ${await counter('Lives').textContent()} lives, ${await counter('Score').textContent()}`,
    waits: () => expect.poll(cave.banner).toMatch(/The clock waits|has one try/),
    async right(steps: number) {
      for (let step = 0; step < steps; step++) {
        const before = await cave.board();
        await page.keyboard.press('ArrowRight');
        await expect.poll(cave.board, { interval: 20 }).not.toBe(before);
      }
    },
    async giveUp() {
      await page.keyboard.press('Escape');
      await cave.button('Give up').click();
    },
    row: (index: number) => page.locator('.score-table tbody tr').nth(index).locator('td').allTextContents(),
  };
}

test('a set is played with lives, round and round, and its score goes into the table', async (context) => {
  const players = { format: 1, players: [{ id: '', games: '', name: 'Ola' }] };
  const saved = { ...SILENT, 'players.json': JSON.stringify(players) };
  const app = await launch(context, { files: { 'levels/trial.bd': TRIAL }, saved });
  const { page } = app;
  const game = gameOn(page);
  await openSet(page, 'Trial');
  await game.button('New game').press('Enter');
  await game.waits();
  expect(await game.standing()).toBe('First, 2 lives, 0');

  await game.right(1);
  await app.realKeys('BackSpace', 'h');
  await expect.poll(game.notices).toContain('no rewind or hints');
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await game.standing()).toBe('First, 2 lives, 30');
  await game.giveUp();
  await game.waits();
  expect(await game.standing()).toBe('First, 1 lives, 30');
  await game.right(4);
  await expect.poll(game.banner).toContain('has one try');
  await game.giveUp();
  await expect.poll(game.standing).toBe('Last, 1 lives, 90');
  await game.waits();
  await game.right(1);
  expect(await game.standing()).toBe('Last, 2 lives, 120');
  await game.right(4);

  await page.getByText('begin again, at difficulty 2').waitFor();
  const { tap: pad } = await plugIn(page);
  await pad('A');
  await game.waits();
  expect(await game.status()).toMatch(/^First.*difficulty 2Round 2 · Trial · 2 of 4/);
  await pad('B', 'Right', 'A');
  await expect.poll(game.standing).toBe('First, 1 lives, 150');
  await game.waits();
  await game.giveUp();
  await page.getByText('A new high score!').waitFor();
  expect((await game.row(0)).slice(0, 4)).toEqual(['1', 'Ola', '150', '2']);
  await page.getByRole('radio', { name: '2' }).click();
  await expect.poll(() => game.row(0)).toEqual(['1', '']);
  await app.close();
  expect(app.readSaved('setgames').games).toEqual({});
  expect(Object.values(app.readSaved('progress').levels)).toMatchObject([
    { name: 'First', wins: [{ difficulty: 1, score: 60, rewound: false, hinted: false }] },
    { name: 'Last', wins: [{ score: 60 }] },
  ]);
});

test('a hero who is crushed loses a life, and the last loss ends the game', async (context) => {
  const trap = caveText('Trap', 'P.dX', 'Size=6 4', '[objects]', 'Point=2 0 BOULDER', 'Point=2 2 DIRT', '[/objects]');
  const files = { 'levels/trap.bd': setText('Name=Trap', 'Lives=1', 'FrameTime=60', trap) };
  const { page } = await launch(context, { files, saved: SILENT });
  const game = gameOn(page);
  await openSet(page, 'Trap');
  await game.button('New game').click();
  await game.waits();
  await game.right(1);
  await page.keyboard.press('ArrowDown');
  await page.getByRole('heading', { name: 'Game over' }).waitFor();
  expect(await game.row(0)).toEqual(['1', '']);
});

test('a game goes on after a kill and a renamed file, and leaving does not undo a loss', async (context) => {
  const first = await launch(context, { files: { 'levels/trial.bd': TRIAL }, saved: SILENT });
  const { folders } = first;
  let game = gameOn(first.page);
  await openSet(first.page, 'Trial');
  await game.button('New game').click();
  await game.waits();
  await game.right(2);
  const board = await game.board();
  const onDisk = (app) => Object.values(app.readSaved('setgames').games)[0];
  await expect.poll(() => onDisk(first).attempt.moves).toMatch(/R\.*R/);
  process.kill(first.pid, 'SIGKILL');
  await first.exited;
  renameSync(join(folders.assets, 'levels/trial.bd'), join(folders.assets, 'levels/other.bd'));

  const second = await launch(context, { folders });
  const { page } = second;
  game = gameOn(page);
  await game.button('Continue Caves').click();
  await expect.poll(game.banner).toContain('Paused');
  expect([await game.board(), await game.standing()]).toEqual([board, 'First, 2 lives, 30']);

  // With no frames, the loss is never shown.
  await game.takeTheClock();
  await game.giveUp();
  await expect.poll(() => onDisk(second).standing).toMatchObject({ lives: 1, score: 30 });
  await page.reload();
  await openSet(page, 'Trial');
  await page.getByText('1 life').waitFor();
  await game.button('New game').click();
  await game.button('New game').click();
  await game.waits();
  expect(await game.standing()).toBe('First, 2 lives, 0');
  await expect
    .poll(() => Object.values(second.readSaved('highscores').sets))
    .toMatchObject([{ scores: [{ score: 30 }] }]);
});
