import '../../styles/set-game.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { caveAt, type GameSet, hasDifficulties, isIntermission } from '../../../shared/caves/set-game.ts';
import { type HighScore, isSameGame, tableOfScores } from '../../../shared/saves/high-scores.ts';
import type { SavedSetGame } from '../../../shared/saves/set-games.ts';
import { DIFFICULTIES } from '../../../shared/saves/settings.ts';
import { type App, useApp } from '../../app.ts';
import { TextureIcon } from '../../menus/texture-icon.tsx';
import { Button, Choice } from '../../ui/controls.tsx';
import { ask } from '../../ui/dialog.tsx';
import { Page } from '../../ui/page.tsx';
import type { Screen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';
import { ScoreTable } from './score-table.tsx';
import { SetGame } from './set-game.tsx';
import type { SetSaves } from './set-saves.ts';
import { livesIn, pointsIn } from './words.ts';

export function setGameScreen(app: App, saved: SetSaves, game: SavedSetGame): Screen {
  const onOver = (result: HighScore): void => app.screens.reset(<SetPage saved={saved} result={result} />);
  return new SetGame(app, saved, game, onOver).screen;
}

/** Before and after a game with lives: how to begin or go on, and the set's high scores. */
export function SetPage({ saved, result }: { saved: SetSaves; result?: HighScore }): VNode {
  const app = useApp();
  const { set, game } = saved;
  const [difficulty, setDifficulty] = useState((result ?? game ?? app.settings.value).difficulty);
  const varies = useMemo(() => hasDifficulties(set), [set]);
  const tableAt = (wanted: number): HighScore[] =>
    tableOfScores(saved.scores, app.saves.get('players').value, varies ? wanted : undefined);

  const play = (chosen: SavedSetGame): void => app.screens.reset(setGameScreen(app, saved, chosen));

  async function begin(): Promise<void> {
    const text = t('Your unfinished game ends here, and its score counts.');
    const choices = { cancel: t('Cancel'), begin: t('New game') };
    if (game && (await ask(app.screens, t('Start a new game?'), text, choices)) !== 'begin') return;
    play(saved.begin(difficulty));
  }

  return (
    <Page title={saved.pack.name} class="set-page">
      <div class="card set-summary">
        {result && <Outcome result={result} table={tableAt(result.difficulty)} />}
        {!result && (game ? <Unfinished saved={saved} game={game} /> : <Terms set={set} />)}
        {game && <Button label={t('Continue the game')} class="primary" onClick={() => play(game)} />}
        <Button
          label={varies ? t('New game at difficulty {difficulty}', { difficulty }) : t('New game')}
          class={game ? '' : 'primary'}
          onClick={begin}
        />
      </div>
      <div class="card">
        <div class="score-heading">
          <h2>{t('High scores')}</h2>
          {varies && (
            <Choice
              label={t('Difficulty')}
              options={DIFFICULTIES.map((value) => [value, String(value)] as const)}
              value={difficulty}
              onChange={setDifficulty}
            />
          )}
        </div>
        <ScoreTable scores={tableAt(difficulty)} latest={result} />
      </div>
    </Page>
  );
}

function Terms({ set: { caves, lives } }: { set: GameSet }): VNode {
  return (
    <div>
      <TextureIcon name="Player" />
      <h2>{t('Play as a game')}</h2>
      <p>
        {t('{count, plural, one {# cave} other {# caves in a row}}, {lives}, and no rewind or hints.', {
          count: caves.length,
          lives: livesIn(lives.atStart),
        })}
      </p>
      {lives.bonusEvery > 0 && <p>{t('An extra life every {points}.', { points: pointsIn(lives.bonusEvery) })}</p>}
      {caves.some(isIntermission) && <p>{t('A bonus cave has one try, and costs no life.')}</p>}
      <p class="muted">{t('You can leave at any time, and go on later.')}</p>
    </div>
  );
}

function Unfinished({ saved, game }: { saved: SetSaves; game: SavedSetGame }): VNode {
  const standing = useMemo(() => saved.standingIn(game), [game]);
  const { number, name } = caveAt(saved.set, standing);
  return (
    <div>
      <TextureIcon name="Player" />
      <h2>{t('Your game')}</h2>
      <strong>{pointsIn(standing.score)}</strong>
      <p>{livesIn(standing.lives)}</p>
      <p>{`${number}. ${name}`}</p>
      {standing.round > 1 && <p>{t('Round {round}', { round: standing.round })}</p>}
    </div>
  );
}

function Outcome({ result, table }: { result: HighScore; table: HighScore[] }): VNode {
  const { effects } = useApp();
  const place = table.findIndex((other) => isSameGame(other, result)) + 1;
  useLayoutEffect(() => void (place === 1 && effects.play('Fanfare')), []);
  return (
    <div role="status">
      <TextureIcon name="Player" pose={place > 0 ? 'PlayerWin' : 'PlayerLost'} />
      <h2>{t('Game over')}</h2>
      <strong>{pointsIn(result.score)}</strong>
      <p>{t('{cavesWon, plural, one {# cave won} other {# caves won}}', { cavesWon: result.cavesWon })}</p>
      {place > 0 && (
        <p class="complete">{place === 1 ? t('A new high score!') : t('Number {place} in the table', { place })}</p>
      )}
    </div>
  );
}
