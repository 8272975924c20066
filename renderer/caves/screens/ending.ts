import { startOf } from '../../../shared/caves/engines.ts';
import { canBeWon, type Level } from '../../../shared/caves/level.ts';
import type { App } from '../../app.ts';
import { button, h } from '../../ui/dom.ts';
import { picture } from '../../ui/picture.ts';
import { Screen } from '../../ui/screen.ts';
import { t } from '../../ui/words.ts';
import { type Entry, titleOf } from '../levels/navigation.ts';
import { markIcon, markName, marksOf } from '../progress/marks.ts';
import { bestWin, countSolved, formatTime, timeOf } from '../progress/records.ts';

export interface Finished {
  title: string;
  text: string;
  levels: Level[];
  wholeCampaign: boolean;
}

const HEARTS_IN_THE_AIR = 14;

/** A pack ends when its last unsolved level is won, or its last level is won again. */
export function endingAfter(app: App, { pack, level }: Entry, wasFirstWin: boolean): Finished | undefined {
  const progress = app.saves.get('progress').value;
  const allSolved = (levels: Level[]): boolean => levels.filter(canBeWon).every((one) => countSolved(progress, [one]));
  if (!allSolved(pack.levels) || !(wasFirstWin || level === pack.levels.findLast(canBeWon))) return undefined;
  const campaign = app.packs.value.filter((other) => other.campaign);
  const levels = campaign.flatMap((other) => other.levels);
  if (pack.campaign && campaign.length > 1 && allSolved(levels) && (wasFirstWin || pack.id === campaign.at(-1)?.id)) {
    return {
      title: t('Every heart is home'),
      text: t('You have finished the whole campaign. The editor is waiting, if you have caves of your own in mind.'),
      levels,
      wholeCampaign: true,
    };
  }
  return {
    title: t('{pack} complete', { pack: titleOf(app.packs.value, pack) }),
    text: t('Every cave in this pack is solved.'),
    levels: pack.levels.filter(canBeWon),
    wholeCampaign: false,
  };
}

export class Ending extends Screen {
  readonly #goOn: () => void;

  constructor(app: App, { title, text, levels, wholeCampaign }: Finished, goOn: () => void) {
    super(app, h('section', { class: 'screen ending', 'aria-label': title }));
    this.#goOn = goOn;
    const progress = app.saves.get('progress').value;
    const seconds = levels.reduce((sum, level) => {
      const win = bestWin(progress, level);
      return sum + (win ? timeOf(level, win) : 0);
    }, 0);
    const marks = levels.map((level) => marksOf(progress, level));
    const hearts = levels.flatMap((level) => startOf(level).counters()).reduce((sum, { goal = 0 }) => sum + goal, 0);
    const figures = [
      [t('Hearts'), String(hearts)],
      [t('Best times'), formatTime(seconds)],
    ];
    const air = Array.from({ length: HEARTS_IN_THE_AIR * (wholeCampaign ? 2 : 1) }, (_, index) => {
      const floater = picture(app, index % 4 === 3 ? 'Balloon' : 'Heart', this.lifetime);
      floater.style.setProperty('--across', `${(index * 61.8) % 96}%`);
      floater.style.setProperty('--delay', `${((index * 0.377) % 1) * 2.4}s`);
      return floater;
    });
    this.element.append(
      h('div', { class: 'air' }, ...air),
      h(
        'div',
        { class: 'frame' },
        h(
          'div',
          { class: 'tableau' },
          picture(app, 'Heart', this.lifetime),
          picture(app, 'Player', this.lifetime, 'PlayerWin'),
          picture(app, 'Heart', this.lifetime),
        ),
        h('h1', {}, title),
        h('p', {}, text),
        h(
          'dl',
          { class: 'figures' },
          ...(['solved', 'unaided', 'par'] as const).map((mark) => {
            const [value, goal] = [marks.filter((all) => all[mark]).length, marks.filter((all) => mark in all).length];
            return (
              goal > 0 &&
              h(
                'div',
                { class: 'card' },
                h('dt', {}, markIcon(mark, true), markName(mark)),
                h('dd', {}, t('{value} of {goal}', { value, goal })),
              )
            );
          }),
          ...figures.map(([name, value]) => h('div', { class: 'card' }, h('dt', {}, name), h('dd', {}, value))),
        ),
        h(
          'div',
          { class: 'buttons' },
          button(t('Play on'), () => this.onBack(), { class: 'primary' }),
          button(t('Title screen'), () => app.screens.reset()),
        ),
        wholeCampaign &&
          h(
            'small',
            {},
            t(
              'With thanks to Heartlight by Janusz Pelc, XNADash by Wiktor Zychla, Boulder Dash by Peter Liepa and Chris Gray, and GDash.',
            ),
          ),
      ),
    );
    app.effects.play('Fanfare');
  }

  override onBack(): void {
    this.close();
    this.#goOn();
  }
}
