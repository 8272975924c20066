import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openSaves } from '../../../electron/saves/saves.ts';
import { newPlayer } from '../../../shared/saves/players.ts';
import { freshFolders, writeFiles } from '../../e2e/support/folders.ts';
import { KEY, marksIn, win } from './wins.ts';

/** Two players with a win each. Ola played last. */
async function household(context) {
  const folder = freshFolders(context).userData;
  async function open() {
    const saves = await openSaves(folder);
    context.onTestFinished(() => saves.close());
    return saves;
  }
  const saves = await open();
  await saves.save('settings', { language: 'pl', speed: 2 });
  await saves.save('progress', win('first'));
  await saves.save('players', { player: newPlayer('a1', 'Ola'), current: 'a1' });
  await saves.followPlayer();
  await saves.save('progress', win('ola'));
  await saves.close();
  const list = readFileSync(join(folder, 'players.json'));
  const lists = ['players.json', 'players.json.bak'].map((name) => join(folder, name));
  const remove = () => lists.map((path) => rmSync(path, { recursive: true }));
  return {
    folder,
    open,
    remove,
    lock: () => remove() && lists.map((path) => mkdirSync(path)),
    unlock: () => remove() && writeFiles(folder, { 'players.json': list }),
    marksOnDisk: (name) =>
      JSON.parse(readFileSync(join(folder, name), 'utf8')).levels[KEY].wins.map(({ date }) => date),
  };
}

test('a new player starts in the language of the one who added him, and with nothing else of his', async (context) => {
  const saves = await (await household(context)).open();
  expect(saves.data().settings).toMatchObject({ language: 'pl', speed: 1 });
});

test('while players.json cannot be read, a win waits, and then goes to whoever was playing', async (context) => {
  const { open, lock, unlock, marksOnDisk } = await household(context);
  lock();
  const saves = await open();
  expect(await saves.save('progress', win('meanwhile'))).toBe(false);
  expect(marksIn(saves)).toEqual(['meanwhile']);
  expect(await saves.unsaved()).toMatchObject([{ file: 'players.json' }]);

  unlock();
  await expect.poll(() => marksIn(saves)).toEqual(['ola', 'meanwhile']);
  await saves.save('progress', win('after'));
  expect(await saves.unsaved()).toEqual([]);
  expect([marksOnDisk('progress.json'), marksOnDisk('progress-a1.json')]).toEqual([
    ['first'],
    ['ola', 'meanwhile', 'after'],
  ]);
});

test('a quit looks for the player once more', async (context) => {
  const { open, lock, unlock, marksOnDisk } = await household(context);
  lock();
  const saves = await open();
  await saves.save('progress', win('meanwhile'));
  unlock();
  await saves.close();
  expect(marksOnDisk('progress-a1.json')).toEqual(['ola', 'meanwhile']);
});

test('someone who plays alone is not held up by an unreadable players.json', async (context) => {
  const folder = freshFolders(context).userData;
  mkdirSync(join(folder, 'players.json'), { recursive: true });
  const saves = await openSaves(folder);
  context.onTestFinished(() => saves.close());
  expect(await saves.save('progress', win('alone'))).toBe(true);
  expect(existsSync(join(folder, 'progress.json'))).toBe(true);
});

test.for(['damaged', 'missing'])(
  'with players.json %s and no backup, the players are found by their files',
  async (state, context) => {
    const { folder, open, remove } = await household(context);
    remove();
    if (state === 'damaged') writeFiles(folder, { 'players.json': '{"for' });
    const saves = await open();
    expect(saves.data().players.players.map(({ id }) => id)).toEqual(['', 'a1']);
    await saves.save('players', { current: 'a1' });
    await saves.followPlayer();
    expect(marksIn(saves)).toEqual(['ola']);
  },
);

test('a player whom this version does not understand is not found a second time', async (context) => {
  const { folder, open } = await household(context);
  const list = JSON.stringify({ format: 1, players: [{ id: 'a1', games: 'a1', name: { nick: 'Ola' } }] });
  writeFiles(folder, { 'players.json': list });
  await open();
  expect(readFileSync(join(folder, 'players.json'), 'utf8')).toBe(list);
});
