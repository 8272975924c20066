import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useApp } from '../../app.ts';
import { Button } from '../../ui/controls.tsx';
import { t } from '../../ui/words.ts';
import { earnedNames, entriesOfMarks, MarkIcon, shownMarks } from '../progress/marks.tsx';
import { describeLock, describeTally, type Standing, tallyOf } from './bonus.ts';
import { IslandPicture, Sky } from './island-picture.tsx';
import { Padlock } from './padlock.tsx';
import type { Island, Stop } from './stops.ts';
import { WorldCard } from './world-card.tsx';

interface StopEvents {
  onFocus(stop: Stop): void;
  onHover(stop: Stop | undefined): void;
  onChoose(stop: Stop): void;
}

interface Props extends StopEvents {
  island: Island;
  standing: Standing;
  /** Only the stop that the hero is on, and the sign of its island, are reached by Tab. */
  selected: Stop;
  /** Whether it is in sight, or soon may be. */
  isNear: boolean;
}

export function IslandView({ island: { world, pack, stops }, standing, selected, isNear, ...events }: Props): VNode {
  const { saves, screens } = useApp();
  const hasHero = stops.includes(selected);
  // A step or a hover would otherwise word the labels of a hundred stops again.
  const buttons = useMemo(
    () =>
      stops.map((stop) => (
        <StopButton key={stop.id} stop={stop} standing={standing} isSelected={stop === selected} {...events} />
      )),
    [stops, standing, hasHero && selected],
  );
  const tally = tallyOf(saves.get('progress').value, pack.levels);
  return (
    <div class="world" role="group" aria-label={pack.name}>
      <Sky theme={pack.theme} isWanted={isNear} />
      <div class="island">
        <IslandPicture world={world} />
        {buttons}
        <Button
          class="sign"
          title={t('Read the story')}
          tabIndex={hasHero ? 0 : -1}
          onClick={() => screens.open(<WorldCard world={world} pack={pack} />)}
        >
          <strong>{pack.name}</strong> <small>{describeTally(tally)}</small>
        </Button>
      </div>
    </div>
  );
}

function StopButton({
  stop,
  standing,
  isSelected,
  onFocus,
  onHover,
  onChoose,
}: StopEvents & { stop: Stop; standing: Standing; isSelected: boolean }): VNode {
  const { level, x, y } = stop;
  const marks = shownMarks(useApp().saves.get('progress').value, level);
  const needed = standing.locked.get(level);
  const values = { number: level.number, name: level.name, marks: earnedNames(marks) };
  let [state, label] = ['', t('{number}. {name}, not solved', values)];
  if (needed) [state, label] = ['locked', `${level.number}. ${level.name}. ${describeLock(needed, standing)}`];
  else if (marks.solved)
    [state, label] = [
      Object.values(marks).every(Boolean) ? 'perfect' : 'solved',
      t('{number}. {name}. Marks: {marks}', values),
    ];
  return (
    <Button
      class={`stop ${state}`}
      style={{ '--x': x, '--y': y }}
      aria-label={label}
      data-stop={stop.id}
      data-first-focus={isSelected}
      tabIndex={isSelected ? 0 : -1}
      onFocus={() => onFocus(stop)}
      onPointerMove={() => onHover(stop)}
      onPointerLeave={() => onHover(undefined)}
      onClick={() => onChoose(stop)}
    >
      {needed ? <Padlock /> : level.number}
      {(needed || marks.solved) && (
        <span class="marks">
          {needed ?? entriesOfMarks(marks).map(([mark, earned]) => <MarkIcon key={mark} mark={mark} earned={earned} />)}
        </span>
      )}
    </Button>
  );
}
