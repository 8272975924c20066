import type { Engine } from '../../../shared/caves/engine.ts';
import type { App } from '../../app.ts';
import { heldKeyNames, type KeyAction, keyNames } from '../../input/bindings.ts';
import { buttonLabel } from '../../input/gamepad.ts';
import { h } from '../../ui/dom.ts';
import { HelpPage, type KeyRow, keyTable } from '../../ui/help-page.ts';
import { picture } from '../../ui/picture.ts';
import { t } from '../../ui/words.ts';

const HEADINGS = ['up', 'left', 'down', 'right'] as const;

export class Manual extends HelpPage {
  constructor(app: App, { title: rules, manual, moves }: Engine) {
    super(app, t('How to play the caves'), 'manual');
    this.tools.append(h('strong', {}, t('{rules} rules', { rules: t(rules) })));
    const blocks = manual.map(({ textures, title, text }) =>
      h(
        'li',
        {},
        h('span', { class: 'pictures' }, ...textures.map((texture) => picture(app, texture, this.lifetime))),
        h('p', {}, h('strong', {}, t(title)), t(text)),
      ),
    );
    const keys = (...actions: KeyAction[]): string[] => keyNames(app.settings.value.keys, ...actions);
    const sideways = `${app.keyFor('left')} ${app.keyFor('right')}`;
    const { snapButton } = app.settings.value;
    const extras: KeyRow[] = [
      [
        t('Snap (stay put)'),
        heldKeyNames(app.settings.value.keys, 'snap').map((key) => `${key} + ${sideways}`),
        buttonLabel(snapButton),
      ],
      [t('Whole cave'), keys('wholeCave'), snapButton === 'PadLT' ? 'RT' : 'LT'],
    ];
    const rows: KeyRow[] = [
      [t('Move'), keys(...HEADINGS).slice(0, HEADINGS.length), t('stick')],
      [t('or with'), keys(...HEADINGS).slice(HEADINGS.length), t('d-pad')],
      ...(moves.includes('u') ? extras : []),
      [t('Rewind (hold)'), keys('rewind'), 'X'],
      [t('Hint'), keys('hint'), 'Y'],
      [t('Give up, restart'), keys('giveUp'), 'B'],
      [t('Change level'), keys('changeLevel').map((key) => `${key} + ${sideways}`), 'LB RB'],
      [t('Pause menu'), keys('pause'), t('Start')],
      [t('This page'), keys('manual'), t('Select')],
      [t('Music'), keys('music')],
      [t('Effects'), keys('effects')],
      [t('Next track'), keys('nextTrack')],
      [t('Full screen'), keys('fullScreen')],
      [t('Quit'), keys('quit')],
    ];
    const controls = keyTable(t('To'), rows);
    controls.append(
      h(
        'p',
        { class: 'pointer-help' },
        t('Click or tap a cell to walk there, or a block beside you to push it. Hold or swipe to steer.'),
      ),
      h('p', { class: 'pointer-help' }, t('A win is Unaided if it took no rewind and no hint.')),
    );
    this.body.append(h('ul', { class: 'card blocks' }, ...blocks), controls);
  }
}
