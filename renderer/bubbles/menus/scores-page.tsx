import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { recordsOf, type SavedGame } from '../../../shared/saves/bubbles.ts';
import { useApp } from '../../app.ts';
import { Button } from '../../ui/controls.tsx';
import { Page } from '../../ui/page.tsx';
import { t } from '../../ui/words.ts';
import { isGameNumber } from '../play/attempt.ts';
import type { GameControls } from '../play/commands.ts';
import { RecordFigures } from '../view/widgets.tsx';
import { formatScore } from '../words.ts';
import { classicVariantOf, VariantPicker } from './variant-picker.tsx';

/** The records of each style and size. A best game's board can be played again from here. */
export function ScoresPage({ game }: { game: GameControls }): VNode {
  const [variant, setVariant] = useState(classicVariantOf(game.deal));
  const records = recordsOf(useApp().saves.get('bubbles').value, variant);
  const best = records.best.map((result, index) => (
    <li key={result.started}>
      <span class="muted">{index + 1}</span>
      <b>{formatScore(result.score)}</b>
      <small>{circumstancesOf(result)}</small>
      <Button
        label={t('Play game {number}', { number: String(result.number) })}
        disabled={!isGameNumber(result.number)}
        onClick={() => game.start({ ...variant, number: result.number })}
      />
    </li>
  ));
  return (
    <Page title={t('Bubble Breaker scores')} class="bubble-scores">
      <div class="card">
        <VariantPicker value={variant} onChange={setVariant} />
      </div>
      <div class="card sheet">
        <RecordFigures records={records} />
        {best.length > 0 ? (
          <ol>{best}</ol>
        ) : (
          <p class="muted">{t('Finish a game in this style and size, and it will be listed here.')}</p>
        )}
      </div>
    </Page>
  );
}

function circumstancesOf({ started, hinted, rewound }: SavedGame): string {
  const date = Date.parse(started);
  const day = Number.isNaN(date) ? '' : t('{date, date, medium}', { date });
  const help = hinted ? (rewound ? t('with hints and undo') : t('with hints')) : rewound && t('with undo');
  return [day, help].filter(Boolean).join(' · ');
}
