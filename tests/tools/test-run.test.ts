import { expect, test } from 'vitest';
import { findChromium } from '../../tools/support/chromium.ts';
import { summarise } from '../../tools/support/skips.ts';
import { findProgram } from '../../tools/support/virtual-display.ts';

const ENV = {
  win32: {
    PATH: 'C:\\Windows;D:\\My tools',
    ProgramFiles: 'C:\\Program Files',
    'ProgramFiles(x86)': 'C:\\Program Files (x86)',
    LOCALAPPDATA: 'C:\\Users\\Ala\\AppData\\Local',
  },
  darwin: { PATH: '/usr/bin', HOME: '/Users/ala' },
  linux: { PATH: '/usr/bin:/snap/bin' },
};
const systemWith = (platform, only, env = {}) => ({
  platform,
  env: { ...ENV[platform], ...env },
  exists: (path) => path === only,
});

test.for([
  ['win32', 'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe'],
  ['win32', 'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe'],
  ['win32', 'C:\\Users\\Ala\\AppData\\Local\\Google\\Chrome\\Application\\chrome.exe'],
  ['darwin', '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
  ['darwin', '/Users/ala/Applications/Chromium.app/Contents/MacOS/Chromium'],
  ['linux', '/snap/bin/chromium'],
])('on %s, the journeys find %s', ([platform, path]) => {
  expect(findChromium(systemWith(platform, path))).toBe(path);
  expect(findChromium(systemWith(platform, path, { CHROMIUM: 'mine' }))).toBe('mine');
  expect(findChromium(systemWith(platform, 'elsewhere'))).toBeUndefined();
});

test('on Windows, a program ends in .exe', () => {
  expect(findProgram('ffmpeg', systemWith('win32', 'D:\\My tools\\ffmpeg.exe'))).toBe('D:\\My tools\\ffmpeg.exe');
});

test('skips are summed up by cause', () => {
  const skips = [
    { cause: 'needs Wine', file: 'x' },
    ...[...'hgfedcbaa'].map((file) => ({ cause: 'needs FFmpeg', file })),
  ];
  expect(summarise(skips).split('\n')).toEqual([
    'Skipped, by cause:',
    '    9  needs FFmpeg',
    '       in a, b, c, d, e, f and 2 more',
    '    1  needs Wine',
    '       in x',
  ]);
});
