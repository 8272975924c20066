import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planDrop } from '../../shared/drop-plan.ts';

function plan(...paths) {
  const { placed, refused, hidden, ignored } = planDrop(
    paths.map((path) => ({
      path: path.replace('.zip/', '/').split('/'),
      size: path.includes('Fanfare') ? 5e6 : 100,
      inZip: path.includes('.zip/'),
    })),
    'Mine',
  );
  return [
    ...placed.map(({ to }) => to.join('/')),
    ...refused.map(({ cause }) => cause.code),
    ...hidden,
    ...ignored.map(() => 'ignored'),
  ];
}

test.for([
  [
    'loose files',
    ['Heart.png', 'Pop.wav', 'a.hl', 'Why?.mp3', 'notes.txt'],
    ['textures/Heart.png', 'sounds/Pop.wav', 'levels/a.hl', 'sounds/Why_.mp3', 'unknownKind'],
  ],
  [
    "packs, which keep their folders but not a ZIP's name or the way to `levels`",
    ['caves/Ann/a.gds', 'Sets.zip/b.bd', 'Sets.zip/Bob/Old/c.bd', 'Game/levels/Cy/d.hl'],
    ['levels/b.bd', 'levels/caves/Ann/a.gds', 'levels/Bob/Old/c.bd', 'levels/Cy/d.hl'],
  ],
  [
    'a ZIP with its own folder',
    ['Frost/Frost/Grass.png', 'Frost/Frost/Pop.wav', 'Frost/__MACOSX/Frost/._Grass.png'],
    ['textures/Frost/Grass.png', 'textures/Frost/Pop.wav'],
  ],
  [
    'two themes in one',
    ['All/Day/Grass.png', 'All/Night/Grass.png'],
    ['textures/Day/Grass.png', 'textures/Night/Grass.png'],
  ],
  [
    'a folder with no name of its own',
    ['Textures/Grass.png', 'Textures/rock.png'],
    ['textures/Mine/Grass.png', 'misnamedTexture'],
  ],
  [
    'an album',
    ['Blue/Blue/CD 1/01.flac', 'Blue/Blue/cover.png', 'Blue/Blue/list.m3u', 'Blue/Blue/02.wma'],
    ['sounds/Blue/CD 1/01.flac', 'musicFormat', 'ignored', 'ignored'],
  ],
  [
    "a ZIP's top folders, whatever their subfolders are called",
    ['a.zip/Frost/tiles/Grass.png', 'a.zip/Lava/tiles/Wall.png', 'a.zip/Lava/sfx/Pop.wav'],
    ['textures/Frost/Grass.png', 'textures/Lava/Wall.png', 'textures/Lava/Pop.wav'],
  ],
  [
    'a dropped folder with subfolders',
    ['Frost/blocks/Grass.png', 'Frost/hero/Player.png'],
    ['textures/Frost/Grass.png', 'textures/Frost/Player.png'],
  ],
  [
    'a ZIP with pictures at its top',
    ['Frost.zip/Grass.png', 'Frost.zip/sfx/Pop.wav'],
    ['textures/Frost/Grass.png', 'textures/Frost/Pop.wav'],
  ],
  [
    'an earlier drawing beside a theme',
    ['Frost/old/Grass.png', 'Frost/Grass.png'],
    ['textures/Frost/Grass.png', 'nameTwice'],
  ],
  [
    'a long effect of a theme, and a song of its name',
    ['Frost/Grass.png', 'Frost/Fanfare.wav', 'Album/Fanfare.wav'],
    ['textures/Frost/Grass.png', 'textures/Frost/Fanfare.wav', 'sounds/Album/Fanfare.wav'],
  ],
  ['a hidden album', ['a.zip/.hack OST/1.mp3', 'a.zip/.hack OST/2.mp3', 'a.zip/.git/a.xml'], ['a/.hack OST']],
  ['effects alone', ['Retro/Pop.wav'], ['sounds/Pop.wav']],
  [
    'XNADash',
    [
      'XNADash/bin/Textures/Bomb0.png',
      'XNADash/bin/Sounds/Bomb.wav',
      'XNADash/bin/Sounds/a.mp3',
      'XNADash/bin/Levels/LevelInfo.xml',
      'XNADash/bin/XNADash.exe',
    ],
    [
      'textures/XNADash/Bomb0.png',
      'textures/XNADash/Bomb.wav',
      'sounds/XNADash/a.mp3',
      'levels/LevelInfo.xml',
      'ignored',
    ],
  ],
])('%s', ([, paths, expected]) => expect(plan(...paths)).toEqual(expected));

test('whatever names an archive holds, every file goes somewhere under the three folders', () => {
  const part = fc.constantFrom('..', '.', '', '.. ', 'C:', 'a\\..\\b', 'Frost', 'x.');
  const name = fc.constantFrom('Grass.png', 'a.mp3', 'a.xml', '..\\a.mp3');
  let placed = 0;
  const property = fc.property(fc.array(part, { maxLength: 12 }), name, (folders, last) => {
    for (const { to } of planDrop([{ path: ['zip', ...folders, last], size: 1 }], 'Mine').placed) {
      placed++;
      for (const step of to) expect(step).toMatch(/^[^/\\:]*[^/\\:. ]$/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(placed).toBeGreaterThan(300);
});
