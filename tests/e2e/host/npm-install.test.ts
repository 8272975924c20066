import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { BUILT_IN } from '../../../tools/support/built-in.ts';
import { solidPng } from '../support/caves.ts';
import { assetsIn, copyCheckout, shell } from '../support/checkout.ts';
import { startCommand } from '../support/command.ts';
import { freshFolders, writeFiles } from '../support/folders.ts';

test("npm's tarball holds only the game's own files, and plays once installed", async (context) => {
  const { root, assets: project, userData } = freshFolders(context);
  const checkout = join(root, 'checkout');
  const ownFiles = await copyCheckout(checkout);

  writeFiles(checkout, { 'textures/Stone1.png': solidPng([255, 0, 0]), 'textures/Stone.png': solidPng([255, 0, 0]) });
  const [{ filename }] = JSON.parse((await shell('npm pack --json --silent', checkout)).stdout);

  // Without its peer, Electron, the install needs no network.
  writeFiles(project, { 'package.json': '{}' });
  await shell(`npm install --offline --legacy-peer-deps --no-audit ../checkout/${filename}`, project);
  const installed = join(project, 'node_modules', 'heartbreaker');
  expect(assetsIn(join(installed, 'dist/built-in'))).toEqual(ownFiles);
  expect(readFileSync(join(installed, 'dist/built-in/textures/Stone.png'))).toEqual(
    readFileSync(join(BUILT_IN, 'textures/Stone.png')),
  );
  expect(readFileSync(join(installed, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8')).toContain('pixi.js');
  const check = await shell(
    `npx --no heartbreaker check node_modules/heartbreaker/dist/built-in/${ownFiles[0]}`,
    project,
  );
  expect(check.stdout).toMatch(/\d+ playable levels, 0 problems/);

  const game = startCommand(context, [join(installed, manifest.bin.heartbreaker), '--user-data', userData], {
    executable: process.execPath,
    cwd: project,
    env: { ELECTRON_OVERRIDE_DIST_PATH: '' },
  });
  expect(await (await fetch(await game.url())).text()).toContain('<title>Heartbreaker');
  expect(game.output()).toContain('so the game will run in your browser');
  await expect.poll(() => assetsIn(userData)).toEqual(ownFiles);
});

test('an install asks for the Electron that the game is built with', () => {
  expect(manifest.peerDependencies).toEqual({ electron: manifest.devDependencies.electron });
});
