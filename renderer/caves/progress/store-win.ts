import type { Level } from '../../../shared/caves/level.ts';
import type { Win } from '../../../shared/saves/progress.ts';
import type { Saves } from '../../state/saves.ts';
import { asWritten } from '../levels/translated-packs.ts';
import type { CaveRun, Help } from '../play/cave-run.ts';
import { keyOf } from './records.ts';

/** Adds the win that `run` has just come to, to the player's progress. */
export function storeWin(saves: Saves, level: Level, run: CaveRun, moves: string, help: Help): Win {
  const { score } = run.moment.position;
  const win = {
    moves,
    rules: level.rules,
    rulesVersion: run.engine.version,
    ...run.attempt.options,
    ...(score !== undefined && { score }),
    ...help,
    date: new Date().toISOString(),
  } as Win;
  saves.change('progress', { type: 'win', key: keyOf(level), name: asWritten(level).name, win });
  return win;
}
