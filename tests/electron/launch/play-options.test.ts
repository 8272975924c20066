import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { definePlayForm, formatPlayOptions, readPlayOptions } from '../../../electron/launch/play-options.ts';

function parse(...words: string[]) {
  const command = definePlayForm(new Command().exitOverride().configureOutput({ writeErr: () => {} }));
  return readPlayOptions(command.parse(words, { from: 'user' }));
}

test("paths become absolute, and Chromium's and Node's switches pass through from anywhere", () => {
  const options = parse(
    '--inspect=0',
    'my pack.xml',
    '--assets',
    'a',
    '--disable-gpu',
    '--level=2',
    '--user-data',
    'u',
  );
  expect(options).toEqual({
    assets: resolve('a'),
    userData: resolve('u'),
    browser: false,
    request: { file: resolve('my pack.xml'), level: 2 },
    switches: ['--inspect=0', '--disable-gpu'],
  });
  expect(parse(...formatPlayOptions(options))).toEqual(options);
});

test('FILE may be a URL, as Linux desktops pass it', () => {
  const file = resolve('Moje gry', 'Żaba #1 100%.hl');
  expect(parse(pathToFileURL(file).href).request.file).toBe(file);
  expect(parse('file%20one.hl').request.file).toBe(resolve('file%20one.hl'));
});

test.for([
  ['file:///C:/a%2Fb.hl', /not the address of a file/],
  ['--level 0', /whole number/],
  ['--level two', /whole number/],
  ['--assets', /argument missing/],
  ['chek pack.xml', /one FILE/],
] as const)('%s is a wrong call', ([line, message]) => {
  expect(() => parse(...line.split(' '))).toThrow(message);
});
