import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RECORD_NAME } from '../../../electron/library/own-files.ts';
import { installerScript } from '../../../tools/packaging/installer-script.ts';
import { filesIn } from '../../../tools/support/built-in.ts';
import { findProgram } from '../../../tools/support/virtual-display.ts';
import { freshFolders, writeFiles } from '../../e2e/support/folders.ts';
import { need } from '../../support/reference.ts';
import { buildInstaller, createWine, standInFor, windowsPath } from './wine.ts';

const UNINSTALLER = 'Uninstall Heartbreaker.exe';
const PLAYERS = {
  'levels/README.txt': 'with my notes',
  'levels/mine.xml': 'my pack',
  'textures/Stone.png': 'my stone',
  'sounds/Album #1/Żaba.mp3': 'my song',
  'resources/notes.txt': 'in an odd place',
  'screenshot.png': 'beside the game',
  [RECORD_NAME]: 'the record',
};
const programOf = (version) => ({
  'Heartbreaker.exe': version,
  'resources/app.asar': version,
  'locales/en-US.pak': version,
  [`only in $${version}.dll`]: version,
});
const readmesOf = (version) =>
  Object.fromEntries(['levels', 'textures', 'sounds'].map((name) => [`${name}/README.txt`, version]));

test("on Windows, an update and an uninstall leave the player's files alone", { timeout: 300_000 }, async (context) => {
  need(context, findProgram('makensis') && findProgram('wine'), 'NSIS and Wine');
  const { root } = freshFolders(context);
  const wine = createWine(root);
  context.onTestFinished(async () => void (await wine.stop()));
  function installerOf(version) {
    const [program, stage, build] = ['program', 'stage', 'build'].map((name) => join(root, version, name));
    writeFiles(program, programOf(version));
    writeFiles(stage, readmesOf(version));
    return buildInstaller(wine, build, program, installerScript(program, stage));
  }
  const user = join(wine.drive, 'users', userInfo().username);
  const home = join(user, 'AppData/Local/Programs/heartbreaker');
  const shortcuts = () =>
    ['Desktop', 'AppData/Roaming/Microsoft/Windows/Start Menu/Programs'].map((folder) =>
      existsSync(join(user, folder, 'Heartbreaker.lnk')),
    );
  const contents = () =>
    Object.fromEntries(filesIn(home).map((file) => [file, readFileSync(join(home, file), 'utf8')]));
  const installed = (version) => ({ ...programOf(version), ...readmesOf('v1'), [UNINSTALLER]: expect.any(String) });

  const registry = () => wine.output('reg', 'query', 'HKCU\\Software\\Classes', '/s');

  await wine.run('reg', 'add', 'HKCU\\Software\\Classes\\.bd', '/d', 'Other.caves');
  const first = await installerOf('v1');
  const granted = await standInFor(wine, root, 'icacls.exe');
  expect(await wine.run(first, '/S')).toBe(0);
  expect(granted()).toMatch(/"C:\\users\\.+\\Programs\\heartbreaker" \/grant "\*S-1-15-2-2:\(OI\)\(CI\)\(RX\)"$/);
  expect(contents()).toEqual(installed('v1'));
  expect(shortcuts()).toEqual([true, true]);

  writeFiles(home, PLAYERS);
  expect(await wine.run(await installerOf('v2'), '/S')).toBe(0);
  expect(contents()).toEqual({ ...installed('v2'), ...PLAYERS });
  expect(readdirSync(join(user, 'AppData/Local'))).not.toContain('heartbreaker-updater');

  const types = await registry();
  const command = `"C:\\users\\${userInfo().username}\\AppData\\Local\\Programs\\heartbreaker\\Heartbreaker.exe" "%1"`;
  const defaultOf = (key) => types.split(`Classes\\${key}\r\n`)[1]?.match(/^.*REG_SZ +(.*)/)?.[1];
  expect(['.hl', '.hbreplay', '.bd', '.xml'].map(defaultOf)).toEqual([
    'Heartbreaker.hl',
    'Heartbreaker.hbreplay',
    'Other.caves',
    undefined,
  ]);
  for (const ext of ['hl', 'bd', 'gds', 'hbreplay'])
    expect(defaultOf(`Heartbreaker.${ext}\\shell\\open\\command`)).toBe(command);
  expect(types).toMatch(/\.bd\\OpenWithProgids\s+Heartbreaker\.bd/);

  // Run from a copy, as an update runs it; in place it would hand over to a copy of its own and return at once.
  writeFiles(root, { 'uninstall.exe': readFileSync(join(home, UNINSTALLER)) });
  const uninstall = () => wine.run(join(root, 'uninstall.exe'), '/S', `_?=${windowsPath(home)}`);

  writeFiles(home, { 'Heartbreaker.exe': readFileSync(join(wine.drive, 'windows/system32/cmd.exe')) });
  const running = wine.start(join(home, 'Heartbreaker.exe'), '/k', `echo.>${windowsPath(join(root, 'running'))}`);
  await expect.poll(() => existsSync(join(root, 'running'))).toBe(true);
  const whole = filesIn(home);
  expect(await uninstall()).toBe(2);
  expect(filesIn(home)).toEqual(whole);
  running.stdin.end('exit\n');
  await once(running, 'exit');

  expect(await uninstall()).toBe(0);
  expect(contents()).toEqual({ ...readmesOf('v1'), ...PLAYERS });
  expect(existsSync(join(home, 'locales'))).toBe(false);
  expect(shortcuts()).toEqual([false, false]);
  const left = await registry();
  expect(left).toContain('Other.caves');
  expect(left).not.toContain('Heartbreaker');
});
