import { test } from 'vitest';
import { eventually, Install, pack, png, saying, wav } from './support.ts';

test('folders and archives whose files go unread are named as they come and go', async () => {
  const install = new Install();
  await install.launchWatching();
  install.put('game/levels/Caves v1.2/a.xml', pack('A'));
  install.put('game/levels/__MACOSX/a.xml', 'litter');
  install.put('game/levels/more.ZIP', 'archive');
  install.put('game/textures/Neon/Heart.png', png(2));
  install.put('game/sounds/Retro/Pop.wav', wav(2));
  install.put('game/sounds/Album/song.mp3', 'music');
  install.put('game/sounds/album.7z', 'archive');
  await eventually(() => install.problems()).toEqual({
    'levels/Caves v1.2': saying('Move its files up into levels'),
    'levels/more.ZIP': saying('Unpack its files into levels'),
    'textures/Neon': saying('Move its files up into textures'),
    'sounds/Retro': saying('Move them up into sounds'),
    'sounds/album.7z': saying('Unpack'),
  });
  install.remove('game/levels/Caves v1.2');
  await eventually(() => Object.keys(install.problems())).not.toContain('levels/Caves v1.2');
});
