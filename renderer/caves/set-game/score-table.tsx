import type { VNode } from 'preact';
import { type HighScore, isSameGame, SCORES_IN_TABLE } from '../../../shared/saves/high-scores.ts';
import { presentPlayers } from '../../../shared/saves/players.ts';
import { useApp } from '../../app.ts';
import { nameOf } from '../../players/switching.tsx';
import { t } from '../../ui/words.ts';

/** `latest` is the game that has just ended. */
export function ScoreTable({ scores, latest }: { scores: HighScore[]; latest?: HighScore }): VNode {
  const players = useApp().saves.get('players').value;

  function cellsOf({ games, score, cavesWon, ended }: HighScore): VNode {
    const player = presentPlayers(players).find((each) => each.games === games);
    const date = Date.parse(ended);
    return (
      <>
        <td>{player && nameOf(player, players)}</td>
        <td>{t('{score, number}', { score })}</td>
        <td>{cavesWon}</td>
        <td>{Number.isNaN(date) ? '' : t('{date, date, medium}', { date })}</td>
      </>
    );
  }

  const rows = Array.from({ length: SCORES_IN_TABLE }, (_, index) => scores.at(index));
  return (
    <table class="score-table" aria-label={t('High scores')}>
      <thead>
        <tr>
          {[t('No. // a place in a table'), t('Player'), t('Score'), t('Caves won'), t('Date')].map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((score, index) => (
          <tr key={index} aria-current={score && latest && isSameGame(score, latest)} aria-hidden={!score}>
            <td>{index + 1}</td>
            {score ? cellsOf(score) : <td colSpan={4} />}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
