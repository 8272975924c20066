import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dailyDeal } from '../../renderer/bubbles/play/deals.ts';
import { colourAt } from '../../shared/bubbles/board.ts';
import { groupAt, pop } from '../../shared/bubbles/game.ts';
import { formatMoves } from '../../shared/bubbles/moves.ts';
import { numberedGame, promisedClear } from '../../shared/bubbles/numbered.ts';
import { tryEveryOrder } from '../../shared/bubbles/solver/clear.ts';
import { groupsOf, playOut } from '../renderer/bubbles/games.ts';
import { after, cellsOf } from '../shared/bubbles/boards.ts';
import { bubblesOn } from './support/bubbles.ts';
import { solidPng } from './support/caves.ts';
import { copiedText, paste } from './support/clipboard.ts';
import { plugIn } from './support/gamepad.ts';
import { launch } from './support/launch.ts';

const storedGame = (number: number, style: string, moves = '') => ({
  number,
  style,
  size: '10x16',
  started: `2026-01-31T18:00:${number}.000Z`,
  rulesVersion: 1,
  moves,
});

test('a numbered game is clicked to its end, counted once and solved', async (context) => {
  const game = await launch(context);
  const { page } = game;
  const bubbles = bubblesOn(page);
  const start = numberedGame({ number: 7, style: 'standard', size: '10x16' });
  const { moves, end } = playOut(start);
  await bubbles.enter();
  await bubbles.button('Choose game').click();
  await page.getByLabel('Game number').fill('seven');
  await page.keyboard.press('Enter');
  expect(await bubbles.front.getByRole('alert').textContent()).toContain('from 1 to 999,999,999');
  await page.keyboard.type('7\n');
  await bubbles.shows(start);

  const at = await bubbles.layout();
  const { length } = groupAt(start.board, moves[0]);
  await page.mouse.move(...at(moves[0]));
  await expect.poll(() => bubbles.seen('.cells .worth').textContent()).toBe(`+${length * (length - 1)}`);
  await page.mouse.click(...at(moves[0]));
  await expect.poll(async () => Math.min(...(await bubbles.colourAt(moves[0])))).toBeGreaterThan(220);
  await page.mouse.click(...at(groupsOf(start).at(-1)[0]));
  expect(await bubbles.data()).toMatchObject({ selection: '', moves: '0' });

  // Real clicks go one at a time: behind a busy window manager, X drops or misplaces those that come in a rush.
  const realMoves = game.app ? moves.slice(0, 3) : [];
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener('mouseup', () => window.clicks++);
  });
  for (const [index, [left, top]] of realMoves.flatMap((move) => [at(move), at(move)]).entries()) {
    const { x, y } = await game.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].getContentBounds(),
    );
    await game.xdotool(...`mousemove ${(x + left) | 0} ${(y + top) | 0} click 1`.split(' '));
    await expect.poll(() => page.evaluate(() => window.clicks)).toBe(index + 1);
  }
  // No click waits for the bubbles to settle.
  for (const move of moves.slice(realMoves.length)) await page.mouse.dblclick(...at(move));
  await bubbles.shows(end);
  expect(await page.locator('.game-over .result strong').textContent()).toBe(String(end.score));

  await page.keyboard.press('z');
  await bubbles.shows(after(start, moves.slice(0, -1)));
  await page.mouse.dblclick(...at(moves.at(-1)));
  const solverScore = await page.locator('[data-solver-score]').getAttribute('data-solver-score');
  expect(Number(solverScore)).toBeGreaterThan(end.score);
  const afterUndo = { move: moves.length, games: [{}, { rewound: true }] };
  await expect.poll(() => game.readSaved('bubbles').history).toMatchObject(afterUndo);
  const saved = game.readSaved('bubbles');
  const best = [{ number: 7, score: end.score, moves: formatMoves(moves) }];
  expect(saved.records).toMatchObject({ 'standard 10x16': { played: 1, total: end.score, best } });

  await bubbles.button('Watch').click();
  await expect.poll(async () => (await bubbles.data()).moves).not.toBe('0');
  await page.evaluate(() => {
    for (let move = 0; move < 80; move++) dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowRight' }));
  });
  expect(await bubbles.data()).toMatchObject({ number: '7', over: 'true', score: solverScore });
  await page.keyboard.press('Escape');
  await bubbles.shows(end);
  await bubbles.button('Title screen').click();
  await bubbles.button('Play Bubble Breaker').waitFor();
  await game.close();
  expect(game.readSaved('bubbles')).toEqual(saved);
});

test('keys, touch, a gamepad and hints play one game, which a relaunch resumes with its history', async (context) => {
  const history = { games: [storedGame(10, 'standard', '99,99'), storedGame(42, 'megashift')], game: 1, move: 0 };
  const first = await launch(context, { saved: { 'bubbles.json': JSON.stringify({ format: 1, history }) } });
  let { page } = first;
  let bubbles = bubblesOn(page);
  const games = [numberedGame({ number: 42, style: 'megashift', size: '10x16' })];
  const nextMove = () => groupsOf(games.at(-1))[0][0];
  const popped = (move) => bubbles.shows(games[games.push(pop(games.at(-1), move)) - 1]);
  const wayTo = async ({ column, row }) => {
    const [cursor] = cellsOf((await bubbles.data()).cursor);
    return [
      ...Array((column - cursor.column + 10) % 10).fill('Right'),
      ...Array((cursor.row - row + 16) % 16).fill('Up'),
    ];
  };
  await bubbles.enter();
  await bubbles.shows(games[0]);

  await first.realKeys('Up');
  await expect.poll(async () => (await bubbles.data()).cursor).toBe('5,14');
  await first.realKeys(...(await wayTo(nextMove())), 'Return', 'space');
  await popped(nextMove());

  const touch = await page.context().newCDPSession(page);
  const [x, y] = (await bubbles.layout())(nextMove());
  for (let tap = 0; tap < 2; tap++) {
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await popped(nextMove());

  const { tap: pad } = await plugIn(page);
  await pad('Up');
  await pad(...(await wayTo(nextMove())), 'A', 'B', 'A', 'A');
  await popped(nextMove());
  await pad('X');
  await bubbles.shows(games[2]);
  await pad('RB', 'Start');
  await bubbles.button('Resume').waitFor();

  // A move cancels the search, whose answer would be about another position.
  const searching = page.waitForEvent('worker');
  await pad('B', 'Y');
  await searching;
  await pad('X', 'RB');
  await expect.poll(() => page.workers().length).toBe(0);
  expect((await bubbles.data()).hint).toBe('');
  await page.keyboard.press('h');
  await expect.poll(async () => (await bubbles.data()).hint).not.toBe('');
  const [hint] = cellsOf((await bubbles.data()).hint);
  expect(groupAt(games[3].board, hint).length).toBeGreaterThan(1);
  await pad('A', 'A');
  await popped(hint);

  await bubbles.seen('.strip').click();
  expect(await bubbles.data()).toMatchObject({ moves: '0', style: 'megashift' });
  await first.realKeys('ctrl+z', 'BackSpace', 'F1');
  await page.getByRole('heading', { name: 'How to play Bubble Breaker' }).waitFor();
  await first.realKeys('F10');
  expect(await first.exited).toBe(0);
  expect(first.readSaved('bubbles').history.games[0]).toEqual(history.games[0]);

  const second = await launch(context, { folders: first.folders });
  page = second.page;
  bubbles = bubblesOn(page);
  await bubbles.button('Continue Bubble Breaker').waitFor();
  await page.keyboard.press('Enter');
  await bubbles.shows(games[3]);
  await page.keyboard.press('r');
  await bubbles.shows(games[4]);
  for (let step = 0; step < 4; step++) await page.keyboard.press('Backspace');
  await bubbles.shows(games[0]);
  await page.keyboard.press('Escape');
  await bubbles.button('Play Caves').click();
  await expect.poll(() => second.readSaved('bubbles').playedLast).toBe(false);
});

test('the board rests when nothing moves, and follows the settings, textures and music live', async (context) => {
  const history = { games: [storedGame(42, 'standard')], game: 0, move: 0 };
  const saved = {
    'bubbles.json': JSON.stringify({ format: 1, history }),
    'settings.json': JSON.stringify({ format: 1, popWithOneClick: true }),
  };
  const game = await launch(context, { saved });
  const { page } = game;
  const bubbles = bubblesOn(page);
  const start = numberedGame({ number: 42, style: 'standard', size: '10x16' });
  const [blue, red] = [0, 4].map(
    (colour) => groupsOf(start).find(([cell]) => colourAt(start.board, cell) === colour)[0],
  );
  await bubbles.enter();
  await page.mouse.click(...(await bubbles.layout())(red));
  await bubbles.shows(pop(start, red));
  await page.mouse.move(1, 1);
  await expect.poll(() => bubbles.framesAfter()).toBe(0);
  expect(await bubbles.framesAfter('Backspace')).toBeGreaterThan(0);

  game.write({ 'textures/Bubble.png': solidPng([255, 255, 255]), 'textures/BubbleRed.png': solidPng([90, 200, 10]) });
  await expect.poll(() => bubbles.colourAt(red)).toEqual([90, 200, 10]);
  await expect.poll(() => bubbles.colourAt(blue)).toEqual([0x3d, 0x96, 0xff]);
  game.write({ 'textures/BubbleRed0.png': solidPng([200, 0, 0]), 'textures/BubbleRed1.png': solidPng([0, 0, 200]) });
  await expect.poll(() => bubbles.colourAt(red)).toEqual([0, 0, 200]);
  await expect.poll(() => bubbles.colourAt(red)).toEqual([200, 0, 0]);

  await bubbles.button('Menu').click();
  await bubbles.button('Settings').click();
  await page.getByRole('switch', { name: 'A shape on each colour' }).click();
  await page.getByRole('radio', { name: 'On', exact: true }).click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect.poll(async () => Math.max(...(await bubbles.colourAt(blue)))).toBeLessThan(60);
  await expect.poll(() => bubbles.framesAfter()).toBe(0);
  expect(await bubbles.framesAfter('KeyR'), 'frames for a pop with reduced motion').toBe(1);
  await bubbles.shows(pop(start, red));

  await game.resize(800, 1000);
  await expect.poll(async () => (await bubbles.seen('.cells').boundingBox()).height).toBeGreaterThan(650);
  for (const part of ['.stage', '.strip', '.controls']) {
    const { y, height } = await bubbles.seen(part).boundingBox();
    expect(y > 0 && y + height < 1000, `${part} is in the window`).toBe(true);
  }

  const track = readFileSync(new URL('../fixtures/music/untagged.mp3', import.meta.url));
  game.write({ 'sounds/one.mp3': track, 'sounds/two.mp3': track });
  const changesTrack = (audio: HTMLAudioElement) => {
    const before = audio.src;
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyN' }));
    return before !== '' && audio.src !== before;
  };
  await expect.poll(() => page.locator('audio').evaluate(changesTrack), { interval: 200 }).toBe(true);
});

test('hasty hands lose no game and miss no result', async (context) => {
  const start = numberedGame({ number: 42, style: 'samegame', size: '10x16' });
  const { moves, end } = playOut(start);
  const earlier = playOut(numberedGame({ number: 10, style: 'standard', size: '10x16' })).moves.slice(0, 3);
  const games = [storedGame(10, 'standard', formatMoves(earlier)), storedGame(42, 'samegame', formatMoves(moves))];
  const saved = {
    'bubbles.json': JSON.stringify({ format: 1, history: { games, game: 1, move: 5 } }),
    'settings.json': JSON.stringify({ format: 1, bubbleShapes: true }),
  };
  const { page } = await launch(context, { saved });
  const bubbles = bubblesOn(page);
  async function hold(key: string, repeats: number) {
    for (let repeat = 0; repeat <= repeats; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await bubbles.enter();
  await hold('Backspace', 12);
  expect(await bubbles.data()).toMatchObject({ number: '42', moves: '0' });
  await page.keyboard.press('Backspace');
  expect(await page.locator('.notices').textContent()).toContain('Back in the game before');

  // Enter goes back to the board from a button that has asked for a hint, or has been greyed out.
  await bubbles.button('Hint').press('Enter');
  await expect.poll(async () => (await bubbles.data()).hint).not.toBe('');
  expect(await bubbles.seen('.strip .worth').textContent(), 'the points, clear of the shapes').toMatch(/^\+\d+$/);
  expect(await bubbles.seen('.cells .worth').isVisible()).toBe(false);
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  expect(await bubbles.data()).toMatchObject({ number: '10', moves: '4' });
  for (let move = 0; move < 4; move++) await bubbles.button('Undo').press('Enter');
  expect(await bubbles.button('Undo').isDisabled()).toBe(true);
  await page.mouse.move(...(await bubbles.layout())(earlier[0]));
  await page.keyboard.press('Enter');
  expect((await bubbles.data()).selection).not.toBe('');

  await hold('r', 8);
  expect(await bubbles.data()).toMatchObject({ number: '10', moves: '4' });
  await hold('r', moves.length + 3);
  await bubbles.shows(end);
  // In the page, so that a busy machine cannot leave a gap between two taps.
  await page.evaluate(async () => {
    for (let tapsOnPanel = 0; tapsOnPanel < 12; tapsOnPanel += document.querySelectorAll('.game-over').length || 0.1) {
      dispatchEvent(new KeyboardEvent('keydown', { code: 'Enter' }));
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  });
  await bubbles.shows(end);
  const [popped, penalty] = (await page.locator('.end-points').textContent()).match(/\d+/g).map(Number);
  expect([popped - penalty, penalty > 0]).toEqual([end.score, true]);
  await bubbles.button('Close').click();
  await bubbles.seen('.cells').click({ position: { x: 5, y: 5 } });
  await page.locator('.game-over .primary:focus').waitFor();

  await page.keyboard.press('g');
  await page.getByRole('radio', { name: 'Shifter' }).click();
  await page.keyboard.type('123\n');
  expect(await bubbles.data()).toMatchObject({ number: '123', style: 'shifter' });
});

test("a puzzle says when a clear is out of reach, and hints clear it; the day's game waits to be finished", async (context) => {
  const saved = { 'settings.json': JSON.stringify({ format: 1, popWithOneClick: true }) };
  const { page, readSaved } = await launch(context, { saved });
  const bubbles = bubblesOn(page);
  const today = new Date(2027, 0, 31, 15);
  // Only the calendar: the searches are timed by `Date.now()`.
  await page.evaluate((now) => {
    const Real = Date;
    const ahead = now - Real.now();
    window.Date = class extends Real {
      constructor(...parts) {
        super(...(parts.length > 0 ? parts : [Real.now() + ahead]));
      }
    };
  }, today.getTime());
  const click = async (move) => page.mouse.click(...(await bubbles.layout())(move));
  const daily = numberedGame(dailyDeal(today));
  const { moves, end } = playOut(daily);
  await bubbles.enter();
  await bubbles.button('Game of the day').click();
  await page.keyboard.press('Enter');
  await bubbles.shows(daily);
  await click(moves[0]);

  await bubbles.button('Puzzles').click();
  await bubbles.button('Play').click();
  let game = numberedGame({ style: 'puzzle', grade: 'easy', number: 1 });
  const canClear = ({ board }) => tryEveryOrder(board, () => false).status === 'clearable';
  const blunderIn = (now) =>
    groupsOf(now)
      .map(([move]) => move)
      .find((move) => !pop(now, move).over && !canClear(pop(now, move)));
  let hasBlundered = false;
  while (!game.over) {
    await bubbles.shows(game);
    if (!hasBlundered && blunderIn(game)) {
      hasBlundered = true;
      await click(blunderIn(game));
      await page.getByText('Can’t be cleared now', { exact: true }).waitFor();
      await page.keyboard.press('h');
      await page.getByText('Undo some moves.').waitFor();
      await page.getByText('Can’t be cleared now', { exact: true }).click();
      await bubbles.shows(game);
    }
    await page.keyboard.press('h');
    await expect.poll(async () => (await bubbles.data()).hint).not.toBe('');
    expect(await bubbles.seen('.warning').textContent()).toBe('');
    game = pop(game, cellsOf((await bubbles.data()).hint)[0]);
    await page.keyboard.press('Enter');
  }
  expect(hasBlundered).toBe(true);
  await page.getByRole('dialog', { name: 'Board cleared!' }).waitFor();
  await bubbles.button('Next puzzle').click();
  expect(await bubbles.data()).toMatchObject({ style: 'puzzle', number: '2' });

  await bubbles.button('Puzzles').click();
  await bubbles.button('Puzzle 1, cleared').waitFor();
  await page.getByRole('radio', { name: 'Game of the day' }).click();
  await bubbles.button('Play').click();
  await bubbles.shows(pop(daily, moves[0]));
  const at = await bubbles.layout();
  for (const move of moves.slice(1)) await page.mouse.click(...at(move));
  await page.locator('.game-over').waitFor();
  expect(await bubbles.seen('.records').textContent()).toContain(`Best of the day${end.score}Days in a row1`);
  await expect
    .poll(() => readSaved('bubbles'))
    .toMatchObject({ cleared: { easy: [1] }, days: { 20270131: end.score } });

  await bubbles.button('Choose game').click();
  await page.getByRole('radio', { name: 'Game of the day' }).click();
  await bubbles.button(`January 31, 2027, best score ${end.score}`).waitFor();
  await bubbles.button('Month after').click({ force: true });
  await bubbles.button('Month before').click();
  await bubbles.button('December 25, 2026').click();
  await bubbles.shows(numberedGame(dailyDeal(new Date(2026, 11, 25))));
});

test('Puzzles goes on with a half-played one, and the keys that work everywhere work on Watch', async (context) => {
  const { page, readSaved, exited } = await launch(context, {
    saved: { 'settings.json': '{"format":1,"popWithOneClick":true}' },
  });
  const bubbles = bubblesOn(page);
  const puzzle = numberedGame({ style: 'puzzle', grade: 'easy', number: 4 });
  const { moves } = playOut(puzzle);
  const click = async (move) => page.mouse.click(...(await bubbles.layout())(move));
  await bubbles.enter();
  await bubbles.button('Puzzles').click();
  await page.keyboard.type('4\n');
  await bubbles.shows(puzzle);
  await click(moves[0]);
  await page.keyboard.press('n');
  await bubbles.button('Puzzles').click();
  await bubbles.button('Puzzle 4, started').waitFor();
  await page.keyboard.press('Enter');
  await bubbles.shows(pop(puzzle, moves[0]));

  for (const move of moves.slice(1)) await click(move);
  await bubbles.button('Watch').click();
  await page.keyboard.press('F6');
  await expect.poll(() => readSaved('settings').musicOn).toBe(false);
  await page.keyboard.press('F1');
  await page.getByRole('heading', { name: 'How to play Bubble Breaker' }).waitFor();
  await page.keyboard.press('F1');
  await bubbles.button('Next move').waitFor();
  await page.keyboard.press('F10').catch(() => {});
  expect(await exited).toBe(0);
});

test('a custom game is cleared and rated, and its line starts the same board for a friend', async (context) => {
  const saved = { 'settings.json': '{"format":1,"popWithOneClick":true}' };
  const { page, readSaved } = await launch(context, { saved });
  const bubbles = bubblesOn(page);
  const deal = { style: 'standard', size: '7x3', colours: 3, clearable: true, number: 88 } as const;
  await bubbles.enter();
  await bubbles.button('Choose game').click();
  await page.getByRole('radio', { name: 'Custom' }).click();
  await page.getByRole('slider', { name: 'Bubbles across' }).fill('7');
  await page.getByRole('slider', { name: 'Bubbles down' }).fill('3');
  await page.getByRole('radio', { name: '3', exact: true }).click();
  // No clear can be promised in Shifter, so the switch goes back to Standard.
  await page.getByRole('radio', { name: 'Shifter' }).click();
  await page.getByRole('switch', { name: 'Can be cleared' }).click();
  await page.keyboard.type('88\n');
  await bubbles.shows(numberedGame(deal));
  const at = await bubbles.layout();
  for (const move of promisedClear(deal)) await page.mouse.click(...at(move));

  await page.getByRole('img', { name: /^[2-5] of 5 stars$/ }).waitFor();
  expect(await page.getByRole('list', { name: 'What went well' }).textContent()).toContain('You popped every bubble.');
  await bubbles.button('Copy for a friend').click();
  await page.getByText('Copied!').waitFor();
  const line = await copiedText(page);
  await expect
    .poll(() => readSaved('bubbles').records)
    .toMatchObject({ 'standard 7x3 3 colours clearable': { played: 1 } });

  await bubbles.button('New game').click();
  expect(await bubbles.data()).toMatchObject({ size: '7x3', moves: '0' });
  await paste(page, line.slice(0, -2));
  await page.getByText('That board could not be opened').waitFor();
  await page.keyboard.press('Escape');
  await bubbles.button('Continue Bubble Breaker').waitFor();
  await page.keyboard.press('ControlOrMeta+v');
  await bubbles.shows(numberedGame(deal));
});
