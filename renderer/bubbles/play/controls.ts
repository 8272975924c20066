import type { Deal } from '../../../shared/bubbles/numbered.ts';

/** What the menus may ask of the game behind them. */
export interface GameControls {
  readonly deal: Deal;
  /** Also closes every menu. */
  start(deal: Deal): void;
  undo(): void;
  hint(): void;
  close(): void;
}
