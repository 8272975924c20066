import type { RequiredTexture } from '../../shared/asset-names.ts';
import type { App } from '../app.ts';
import { type KeyAction, keyLabel, keysOf } from '../input/bindings.ts';
import type { Press } from '../input/press.ts';
import { type Child, h, kbd } from '../ui/dom.ts';
import { Page } from '../ui/page.ts';
import { picture } from '../ui/picture.ts';

const BLOCKS: readonly [textures: RequiredTexture[], name: string, text: string][] = [
  [['Player'], 'You', 'Keep out from under anything that is falling.'],
  [['Heart'], 'Heart', 'Collect them all. They fall and roll like stones.'],
  [['Exit', 'ExitOpen'], 'Exit', 'Opens with the last heart.'],
  [['Grass'], 'Grass', 'Dig through it. It holds things up, softly.'],
  [['Stone'], 'Stone', 'Falls and rolls. Push it sideways.'],
  [['Bomb', 'Boom'], 'Bomb', 'Goes off if it lands on anything but grass, or is hit.'],
  [['Balloon'], 'Balloon', 'Rises, lifts one load, sinks under two. Push it.'],
  [['Wall', 'Plasm'], 'Brick, plasma', 'Things roll off them. A blast breaks them.'],
  [['SolidWall'], 'Metal', 'Nothing rolls off it or breaks it.'],
  [['LTunnel', 'RTunnel'], 'Tunnel', 'One way, if the far end is empty or grass.'],
];

export class Manual extends Page {
  constructor(app: App) {
    super(app, 'How to play the caves', 'manual');
    const blocks = BLOCKS.map(([textures, name, text]) =>
      h(
        'li',
        {},
        h('span', { class: 'pictures' }, ...textures.map((texture) => picture(app, texture, this.lifetime))),
        h('p', {}, h('strong', {}, name), text),
      ),
    );
    const keys = (...actions: KeyAction[]): Child[] => actions.map((action) => kbd(app.keyFor(action)));
    const headings = ['up', 'left', 'down', 'right'] as const;
    const secondKeys = headings
      .flatMap((action) => keysOf(app.settings.value.keys, action).slice(1))
      .map((code) => kbd(keyLabel(code)));
    const rows: [Child[], string, string][] = [
      [[...keys(...headings), h('br'), ...secondKeys], 'Move', 'stick'],
      [keys('rewind'), 'Rewind (hold)', 'X'],
      [keys('hint'), 'Hint', 'Y'],
      [keys('giveUp'), 'Give up, restart', 'B'],
      [[...keys('changeLevel'), '+', ...keys('left', 'right')], 'Change level', 'LB RB'],
      [keys('pause'), 'Pause menu', 'Start'],
      [keys('manual'), 'This page', 'Select'],
      [keys('music', 'effects'), 'Music, effects', ''],
      [keys('nextTrack'), 'Next track', ''],
      [keys('fullScreen'), 'Full screen', ''],
      [keys('quit'), 'Quit', ''],
    ];
    const table = h(
      'table',
      { class: 'key-table' },
      h('tr', {}, h('th', {}, 'Keys'), h('td'), h('th', {}, 'Gamepad')),
      ...rows.map(([caps, text, pad]) =>
        h('tr', {}, h('td', {}, ...caps), h('td', {}, text), h('td', { class: 'muted' }, pad)),
      ),
    );
    this.body.append(h('ul', { class: 'card blocks' }, ...blocks), h('div', { class: 'card' }, table));
  }

  override onPress({ action, repeat }: Press): boolean {
    if (action === 'manual' && !repeat) this.close();
    return action === 'manual';
  }
}
