import { blockOf, editorOf, inspect, isReadable } from '../../shared/caves/editing/editors.ts';
import type { EditedLevel } from '../../shared/caves/editing/level-editor.ts';
import { secondsOf } from '../../shared/caves/engines.ts';
import type { Message } from '../../shared/words/message.ts';
import { formatTime } from '../caves/progress/records.ts';
import { listOf, say, t } from '../ui/words.ts';
import { followProof } from './background-proofs.ts';

/** What is wrong with a level, or proved about it. */
export interface LevelStatus {
  kind: 'faulty' | 'unproved' | 'proved';
  title: string;
  details: string[];
}

export function kindOfStatus(level: EditedLevel): LevelStatus['kind'] {
  if (inspect(level).faults.length > 0) return 'faulty';
  return followProof(level).wins.length > 0 ? 'proved' : 'unproved';
}

export function statusOf(edited: EditedLevel, difficulty?: number): LevelStatus {
  const { level, faults, rowsAt } = inspect(edited);
  const { wins, broken, isDone } = followProof(edited, { first: true });
  const kind = kindOfStatus(edited);
  if (!level || kind === 'faulty') {
    const title = isReadable(edited) ? t('Cannot be played') : t('Unreadable');
    return { kind, title, details: faults.map(({ message }) => describe(message)) };
  }
  const hearts = countHearts(edited, rowsAt?.(difficulty ?? 1) ?? []);
  if (kind === 'proved') {
    const difficulties = wins.flatMap((win) => win.difficulty ?? []).sort();
    const detail =
      difficulties.length > 0
        ? t('At difficulty {list}', { list: listOf([...new Set(difficulties)].map(String)) })
        : t('{hearts, plural, one {# heart} other {# hearts}} in {time}', {
            hearts,
            time: formatTime(secondsOf(level, wins[0])),
          });
    return { kind, title: t('Can be won'), details: [detail] };
  }
  if (!isDone) return { kind, title: t('Checking…'), details: [] };
  const advice = t('{hearts, plural, one {# heart} other {# hearts}}. Win a test play, or ask the solver.', { hearts });
  return {
    kind,
    title: t('No solution yet'),
    details: [broken.length > 0 ? t('Its stored solution does not win.') : advice],
  };
}

function countHearts(level: EditedLevel, rows: string[]): number {
  const editor = editorOf(level);
  return [...rows.join('')].filter((char) => blockOf(editor, char).role === 'heart').length;
}

/** The palette shows pictures, so a block's character would mean nothing here. */
function describe(message: Message): string {
  if (message.code === 'noHero') return t('No hero');
  if (message.code === 'noExit') return t('No exit');
  return message.code === 'secondHero' ? t('More than one hero') : say(message);
}
