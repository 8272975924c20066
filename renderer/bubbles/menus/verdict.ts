// What is said of a finished game: its stars, what went well, and the line for a friend.
import { countBubbles } from '../../../shared/bubbles/board.ts';
import { formatBoardCode } from '../../../shared/bubbles/board-code.ts';
import { numberedGame } from '../../../shared/bubbles/numbered.ts';
import { MOST_STARS, starScores, starsForPuzzle, starsForScore } from '../../../shared/bubbles/rating.ts';
import { STYLES } from '../../../shared/bubbles/styles.ts';
import { type BubbleSaves, recordsOf } from '../../../shared/saves/bubbles.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import { t } from '../../ui/words.ts';
import { calendarFor, daysInARow } from '../play/deals.ts';
import type { Position } from '../play/session.ts';

export interface Rating {
  stars: number;
  /** The score that would earn one more. */
  nextAt?: number;
}

const VERDICTS = [
  phrase('Good try!'),
  phrase('Not bad!'),
  phrase('Well played!'),
  phrase('Great game!'),
  phrase('Brilliant!'),
];
const MOST_PRAISE = 3;
/** Leaving at most this part of the board is worth a word. */
const FEW_LEFT = 0.15;

export function rate({ attempt, game }: Position): Rating {
  const left = countBubbles(game.board);
  if (attempt.style === 'puzzle') return { stars: starsForPuzzle(left, attempt) };
  const scores = starScores(numberedGame(attempt));
  const stars = starsForScore(game.score, left === 0, scores);
  return { stars, nextAt: stars < MOST_STARS ? scores.find((score) => score > game.score) : undefined };
}

export function verdictOn({ stars }: Rating): string {
  return t(VERDICTS[stars - 1]);
}

export function isNewBest(saves: BubbleSaves, { attempt, game }: Position): boolean {
  if (attempt.style === 'puzzle') return false;
  const { played, best } = recordsOf(saves, attempt);
  return played > 1 && best[0]?.started === attempt.started && attempt.score === game.score;
}

/** The rarest feats first. The biggest pop is always among them, so there is always something to say. */
export function whatWentWell(position: Position, saves: BubbleSaves, computerScore?: number): string[] {
  const { attempt, game, biggestPop: size } = position;
  const left = countBubbles(game.board);
  const started = new Date(attempt.started);
  const days = calendarFor(attempt, started) === 'days' ? daysInARow(saves, started) : 0;
  const feats = [
    computerScore !== undefined && game.score > computerScore && t('You beat the computer!'),
    left === 0 && t('You popped every bubble.'),
    days > 1 && t('You have played {days, plural, one {# day} other {# days}} in a row.', { days }),
    aboveAverage(position, saves),
    left > 0 &&
      left <= FEW_LEFT * game.board.cells.length &&
      t('You left only {left, plural, one {# bubble} other {# bubbles}}.', { left }),
    !attempt.hinted && (attempt.rewound ? t('You needed no hints.') : t('You needed no hints and no undo.')),
  ].filter((feat) => typeof feat === 'string');
  const points = attempt.style === 'puzzle' ? 0 : STYLES[attempt.style].popPoints(size);
  const biggest =
    points > 0
      ? t(
          'Your biggest pop: {size, plural, one {# bubble} other {# bubbles}}, for {points, plural, one {# point} other {# points}}.',
          { size, points },
        )
      : t('Your biggest pop: {size, plural, one {# bubble} other {# bubbles}}.', { size });
  return [biggest, ...feats].slice(0, MOST_PRAISE);
}

/** Against the player's other games of this kind. */
function aboveAverage({ attempt, game }: Position, saves: BubbleSaves): string | false {
  if (attempt.style === 'puzzle') return false;
  const { played, total } = recordsOf(saves, attempt);
  const lead = played > 1 ? Math.round(game.score - (total - (attempt.score ?? 0)) / (played - 1)) : 0;
  return lead > 0 && t('{lead, plural, one {# point} other {# points}} more than you usually score.', { lead });
}

export function lineForFriend({ attempt, game }: Position, rating: Rating): string {
  const values = { stars: '★'.repeat(rating.stars).padEnd(MOST_STARS, '☆'), code: formatBoardCode(attempt) };
  return attempt.style === 'puzzle'
    ? t('Bubble Breaker puzzle: {stars} Paste this into Heartbreaker to try it: {code}', values)
    : t('Bubble Breaker: {score, number} {stars} Paste this into Heartbreaker to play my board: {code}', {
        ...values,
        score: game.score,
      });
}
