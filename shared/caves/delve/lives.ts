// What a set says about lives, for when it is played as one game.

export interface Lives {
  atStart: number;
  most: number;
  /** A life is gained each time the score passes a multiple of this. With 0, never. */
  bonusEvery: number;
}

/** When an intermission gives a life. */
export interface BonusLives {
  onEntering: boolean;
  onWinning: boolean;
}

export const DEFAULT_LIVES: Lives = { atStart: 3, most: 9, bonusEvery: 500 };
export const DEFAULT_BONUS_LIVES: BonusLives = { onEntering: false, onWinning: true };
export const MOST_LIVES = 99;
