import type { ComponentChildren, HTMLAttributes, VNode } from 'preact';
import type { Badge, Counter } from '../../../shared/caves/appearance.ts';
import type { Level } from '../../../shared/caves/level.ts';
import { TextureIcon } from '../../menus/texture-icon.tsx';
import { t } from '../../ui/words.ts';
import { formatTime } from '../progress/records.ts';
import { Banner } from './banner.tsx';
import { scrolls } from './camera.ts';
import type { CaveView } from './cave-view.ts';
import { IntroductionLine } from './introduction-line.tsx';
import { CellMarks, GhostFigure, Iris } from './overlays.tsx';
import { TrailMarks } from './trail.tsx';

interface Props {
  view: CaveView;
  level: Pick<Level, 'name' | 'author'>;
  caption: string;
  rules: string;
  /** Goes after the caption. */
  extra?: ComponentChildren;
  shownCounters?(counters: readonly Counter[]): readonly Counter[];
  boardEvents?: HTMLAttributes<HTMLDivElement>;
  /** The footer. */
  children: ComponentChildren;
}

/** The page round a cave: the status bar, the board with what lies over it, and a footer. */
export function CaveFrame({ view, level, caption, rules, extra, shownCounters, boardEvents, children }: Props): VNode {
  const { name, author } = level;
  return (
    <div class="frame cave">
      <header class="status-bar">
        <div class="nameplate">
          <h1>{name}</h1>
          {rules && <span class="rules">{rules}</span>}
          <span class="caption">{author ? t('{caption} · by {author}', { caption, author }) : caption}</span>
          {extra}
        </div>
        <Counters view={view} shownCounters={shownCounters} />
      </header>
      <StageHolder view={view} events={boardEvents} />
      <footer>{children}</footer>
    </div>
  );
}

function Counters({ view, shownCounters }: Pick<Props, 'view' | 'shownCounters'>): VNode {
  const { seconds = 0, counters = [], badges = [] } = view.snapshot.value ?? {};
  return (
    <>
      {badges.length > 0 && (
        <span class="status-badges">
          {badges.map((badge) => (
            <BadgeFigure key={badge.name} {...badge} />
          ))}
        </span>
      )}
      <span class="time">{counters.some(({ isClock }) => isClock) ? '' : formatTime(Math.floor(seconds), 0)}</span>
      <span class="counters">
        {(shownCounters?.(counters) ?? counters).map((counter) => (
          <CounterFigure key={counter.name} {...counter} />
        ))}
      </span>
    </>
  );
}

function BadgeFigure({ name, icon, pose, degrees = 0, value, goal, isFaint }: Badge): VNode {
  const figure = value !== undefined && (goal === undefined ? `${value}` : `${value}/${goal}`);
  return (
    <span
      class={`status-badge ${isFaint ? 'faint' : ''}`}
      role="img"
      title={t(name)}
      aria-label={figure ? `${t(name)}: ${figure}` : t(name)}
    >
      <TextureIcon name={icon} pose={pose} style={{ rotate: `${degrees}deg` }} />
      {figure}
    </span>
  );
}

function CounterFigure({ name, icon, value, goal, isClock, isShort }: Counter): VNode {
  const alone = isClock ? formatTime(value, 0) : t('{value, number}', { value });
  return (
    <span class={`counter ${value >= (goal ?? Infinity) ? 'complete' : ''} ${isShort ? 'short' : ''}`} title={t(name)}>
      {icon ? <TextureIcon name={icon} /> : <small>{t(name)}</small>}
      <span>{goal === undefined ? alone : t('{value} of {goal}', { value, goal })}</span>
    </span>
  );
}

/** Its data attributes give the position as text. */
function StageHolder({ view, events }: { view: CaveView; events: Props['boardEvents'] }): VNode {
  const [snapshot, sight, size] = [view.snapshot.value, view.sight.value, view.size.value];
  // A sheet the size of the whole board, which moves with the camera.
  const sheet = {
    width: `${(100 * size.columns) / sight.columns}%`,
    height: `${(100 * size.rows) / sight.rows}%`,
    translate: `${(-100 * sight.left) / size.columns}% ${(-100 * sight.top) / size.rows}%`,
  };
  return (
    <div
      {...events}
      class="board"
      style={{ '--rows-shown': scrolls(size) ? size.rows : undefined }}
      ref={view.holder}
      data-board={snapshot?.text}
      data-tick={snapshot?.tick}
      data-outcome={snapshot?.outcome}
    >
      <div class="over-stage porthole">
        <div class="overlays" style={sheet}>
          <CellMarks view={view} />
          <GhostFigure step={view.ghost} size={size} />
          <TrailMarks trail={view.trail} size={size} />
          <Iris move={view.iris} size={size} />
        </div>
      </div>
      <div class="over-stage">
        <IntroductionLine view={view} />
        {snapshot && (
          <Banner
            words={view.banner.value}
            snapshot={snapshot}
            sight={sight}
            way={view.trail.cells}
            hasIntroduction={view.introduction.value !== undefined}
          />
        )}
      </div>
    </div>
  );
}
