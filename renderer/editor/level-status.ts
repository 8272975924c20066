import { secondsOf } from '../../shared/caves/engines.ts';
import { createCave } from '../../shared/caves/heartlight/cave.ts';
import { workingSolution } from '../../shared/caves/heartlight/editing/levels.ts';
import { type BoardProblem, levelProblems } from '../../shared/caves/heartlight/formats/board.ts';
import { type DraftLevel, isUnparsed } from '../../shared/caves/heartlight/formats/draft.ts';
import { faultsOfUnparsed } from '../../shared/caves/heartlight/formats/level-text.ts';
import { formatTime } from '../caves/progress/records.ts';
import { language, say, t } from '../ui/words.ts';

/** What is wrong with a level, or proved about it. */
export interface LevelStatus {
  kind: 'faulty' | 'unproved' | 'proved';
  title: string;
  details: string[];
}

/** Cached, because working out a status replays the level's solution. */
const known = new WeakMap<DraftLevel, { tag: string; status: LevelStatus }>();

export function statusOf(level: DraftLevel): LevelStatus {
  const { tag } = language.value;
  const earlier = known.get(level);
  const status = earlier?.tag === tag ? earlier.status : assess(level);
  known.set(level, { tag, status });
  return status;
}

function assess(level: DraftLevel): LevelStatus {
  if (isUnparsed(level)) return { kind: 'faulty', title: t('Unreadable'), details: faultsOfUnparsed(level).map(say) };
  const problems = levelProblems(level.rows).map(describe);
  if (problems.length > 0) return { kind: 'faulty', title: t('Cannot be played'), details: problems };
  const hearts = createCave(level.rows).heartsLeft;
  const moves = workingSolution(level);
  if (moves) {
    const time = formatTime(secondsOf(level, { moves }));
    const detail = t('{hearts, plural, one {# heart} other {# hearts}} in {time}', { hearts, time });
    return { kind: 'proved', title: t('Can be won'), details: [detail] };
  }
  const detail = level.solution
    ? t('Its stored solution does not win.')
    : t('{hearts, plural, one {# heart} other {# hearts}}. Win a test play, or ask the solver.', { hearts });
  return { kind: 'unproved', title: t('No solution yet'), details: [detail] };
}

/** The palette shows pictures, so a block's character would mean nothing here. */
function describe({ message }: BoardProblem): string {
  if (message.code === 'noHero') return t('No hero');
  if (message.code === 'noExit') return t('No exit');
  return message.code === 'secondHero' ? t('More than one hero') : say(message);
}
