import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { startOf } from '../../../shared/caves/engines.ts';
import { canBeWon, type Level } from '../../../shared/caves/level.ts';
import type { Progress } from '../../../shared/saves/progress.ts';
import { type App, useApp } from '../../app.ts';
import gran from '../../art/gran.png';
import { MenuButton, type MenuItem } from '../../menus/menu-button.tsx';
import { TextureIcon } from '../../menus/texture-icon.tsx';
import { Button } from '../../ui/controls.tsx';
import { ScreenFrame, useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { Lantern, PIECES, piecesFound } from '../journey/lantern.tsx';
import { BONUS_ENDING, ENDING, isBonus, type NamedPack, type World, worldOf } from '../journey/worlds.ts';
import { type Entry, titleOf } from '../levels/navigation.ts';
import { MarkIcon, markName, marksOf } from '../progress/marks.tsx';
import { bestWin, countSolved, formatTime, isFinished, timeOf } from '../progress/records.ts';

export interface Finished {
  title: string;
  text: string;
  /** Those of the pack. Without them, it is the whole campaign that has ended. */
  levels?: Level[];
  /** The world that has just given up its piece of the lantern. */
  world?: World;
  /** The lantern is whole, and Gran has it back. */
  isHome?: boolean;
}

const HEARTS_IN_THE_AIR = 14;

/** A pack ends when its last unsolved level is won, or its last level is won again. */
export function endingAfter(
  app: Pick<App, 'saves' | 'packs'>,
  { pack, level }: Entry,
  wasFirstWin: boolean,
): Finished | undefined {
  const progress = app.saves.get('progress').value;
  const allSolved = (levels: Level[]): boolean => levels.filter(canBeWon).every((one) => countSolved(progress, [one]));
  if (!allSolved(pack.levels) || !(wasFirstWin || level === pack.levels.findLast(canBeWon))) return undefined;
  const journey = app.packs.value.filter(isOnTheJourney);
  const isHome = journey.length > 1 && journey.every((other) => isFinished(progress, other));
  const world = worldOf(pack);
  if (isHome && isOnTheJourney(pack) && (wasFirstWin || pack.id === journey.at(-1)?.id))
    return { title: t('Every heart is home'), text: t(ENDING), world, isHome };
  const title = t('{pack} complete', { pack: titleOf(app.packs.value, pack) });
  const levels = pack.levels.filter(canBeWon);
  if (isHome && isBonus(pack)) return { title, text: t(BONUS_ENDING), levels, isHome };
  if (!isOnTheJourney(pack)) return { title, text: t('Every cave in this pack is solved.'), levels };
  const count = piecesFound(progress, app.packs.value).filter(Boolean).length;
  const text = t('Rufus has {count} of the lantern’s {total} pieces.', { count, total: PIECES.length });
  return { title, text, levels, world };
}

/** The story ends without the bonus levels. */
function isOnTheJourney(pack: NamedPack): boolean {
  return pack.campaign && !isBonus(pack);
}

export function Ending({
  title,
  text,
  levels,
  world,
  isHome,
  goOn,
  others,
}: Finished & { goOn(): void; others: MenuItem[] }): VNode {
  const { saves, screens, effects, packs, openPacks } = useApp();
  const wholeCampaign = !levels;
  const progress = saves.get('progress').value;
  const campaign = packs.value
    .filter((pack) => wholeCampaign && isOnTheJourney(pack))
    .map((pack) => openPacks.follow(pack));
  const counted =
    levels ?? (campaign.every((pack) => pack !== undefined) ? campaign.flatMap((pack) => pack.levels) : []);
  const screen = useScreen();
  useLayoutEffect(() => effects.play('Fanfare'), []);
  const air = Array.from({ length: HEARTS_IN_THE_AIR * (wholeCampaign ? 2 : 1) }, (_, index) => (
    <TextureIcon
      name={index % 4 === 3 ? 'Balloon' : 'Heart'}
      style={{ '--across': `${(index * 61.8) % 96}%`, '--delay': `${((index * 0.377) % 1) * 2.4}s` }}
    />
  ));
  const onBack = (): void => screen.close(goOn);
  return (
    <ScreenFrame class="ending" aria-label={title} behaviour={{ onBack }}>
      <div class="air">{air}</div>
      <div class="frame">
        <div class="tableau">
          {!world && !isHome && <TextureIcon name="Heart" />}
          <span class="cheering">
            <TextureIcon name="Player" pose="PlayerWin" />
          </span>
          {world || isHome ? (
            <Lantern found={piecesFound(progress, packs.value)} newest={world && PIECES.indexOf(world)} />
          ) : (
            <TextureIcon name="Heart" />
          )}
          {isHome && <img alt="" src={gran} />}
        </div>
        <h1>{title}</h1>
        <p>{text}</p>
        <Totals progress={progress} levels={counted} />
        <div class="buttons">
          <Button label={t('Play on')} class="primary" onClick={onBack} />
          {(world || isHome) && others.map((item) => <MenuButton key={item.label} item={item} />)}
          <Button label={t('Title screen')} onClick={() => screens.reset()} />
        </div>
        {wholeCampaign && (
          <small>
            {t(
              'With thanks to Heartlight by Janusz Pelc, XNADash by Wiktor Zychla, Boulder Dash by Peter Liepa and Chris Gray, and GDash.',
            )}
          </small>
        )}
      </div>
    </ScreenFrame>
  );
}

function Totals({ progress, levels }: { progress: Progress; levels: Level[] }): VNode {
  const seconds = levels.reduce((sum, level) => {
    const win = bestWin(progress, level);
    return sum + (win ? timeOf(level, win) : 0);
  }, 0);
  const marks = levels.map((level) => marksOf(progress, level));
  const hearts = levels.flatMap((level) => startOf(level).counters()).reduce((sum, { goal = 0 }) => sum + goal, 0);
  const card = (name: string, figure: string, icon?: VNode): VNode => (
    <div class="card">
      <dt>
        {icon}
        {name}
      </dt>
      <dd>{figure}</dd>
    </div>
  );
  return (
    <dl class="figures">
      {(['solved', 'unaided', 'par'] as const).map((mark) => {
        const [value, goal] = [marks.filter((all) => all[mark]).length, marks.filter((all) => mark in all).length];
        return (
          goal > 0 && card(markName(mark), t('{value} of {goal}', { value, goal }), <MarkIcon mark={mark} earned />)
        );
      })}
      {card(t('Hearts'), String(hearts))}
      {card(t('Best times'), formatTime(seconds))}
    </dl>
  );
}
