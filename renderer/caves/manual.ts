import type { RequiredTexture } from '../../shared/asset-names.ts';
import type { App } from '../app.ts';
import { type KeyAction, keyLabel, keysOf } from '../input/bindings.ts';
import { h } from '../ui/dom.ts';
import { HelpPage, type KeyRow, keyTable } from '../ui/help-page.ts';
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

export class Manual extends HelpPage {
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
    const keys = (...actions: KeyAction[]): string[] => actions.map(app.keyFor);
    const headings = ['up', 'left', 'down', 'right'] as const;
    const secondKeys = headings.flatMap((action) => keysOf(app.settings.value.keys, action).slice(1)).map(keyLabel);
    const rows: KeyRow[] = [
      ['Move', keys(...headings), 'stick'],
      ['or with', secondKeys, 'd-pad'],
      ['Rewind (hold)', keys('rewind'), 'X'],
      ['Hint', keys('hint'), 'Y'],
      ['Give up, restart', keys('giveUp'), 'B'],
      ['Change level', [`${app.keyFor('changeLevel')} + ${keys('left', 'right').join(' ')}`], 'LB RB'],
      ['Pause menu', keys('pause'), 'Start'],
      ['This page', keys('manual'), 'Select'],
      ['Music, effects', keys('music', 'effects')],
      ['Next track', keys('nextTrack')],
      ['Full screen', keys('fullScreen')],
      ['Quit', keys('quit')],
    ];
    this.body.append(h('ul', { class: 'card blocks' }, ...blocks), keyTable('To', rows));
  }
}
