import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dealOf, isCustom, isGameNumber, readDeal, type ScoredVariant } from '../../../shared/bubbles/numbered.ts';
import { type BubbleSaves, recordsOf, type SavedGame } from '../../../shared/saves/bubbles.ts';
import { useApp } from '../../app.ts';
import { Button, Choice } from '../../ui/controls.tsx';
import { Page } from '../../ui/page.tsx';
import { t } from '../../ui/words.ts';
import type { GameControls } from '../play/commands.ts';
import { isSameDeal } from '../play/deals.ts';
import { RecordFigures } from '../view/widgets.tsx';
import { formatScore, variantLabel } from '../words.ts';
import { Pager } from './pager.tsx';
import { classicVariantOf, SizeChoice, StyleChoice } from './variant-picker.tsx';

/** The records of each style and size, and of each custom game. A best game's board can be played again from here. */
export function ScoresPage({ game }: { game: GameControls }): VNode {
  const saves = useApp().saves.get('bubbles').value;
  const customs = customVariantsIn(saves);
  const present = customs.findIndex((each) => isSameDeal(dealOf(each, game.deal.number), game.deal));
  const [classic, setClassic] = useState(classicVariantOf(game.deal));
  const [showsCustom, setShowsCustom] = useState(present >= 0);
  const [page, setPage] = useState(Math.max(0, present));
  const variant = showsCustom ? customs[page] : classic;
  const records = recordsOf(saves, variant);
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
        {customs.length > 0 && (
          <Choice
            label={t('Kind of game')}
            options={[
              ['classic', t('Classic')],
              ['custom', t('Custom')],
            ]}
            value={showsCustom ? 'custom' : 'classic'}
            onChange={(kind) => setShowsCustom(kind === 'custom')}
          />
        )}
        {showsCustom ? (
          <Pager
            title={variantLabel(dealOf(variant, 1)) + (variant.clearable ? ` · ${t('Can be cleared')}` : '')}
            earlier={{ label: t('Custom game before'), go: page > 0 && (() => setPage(page - 1)) }}
            later={{ label: t('Next custom game'), go: page < customs.length - 1 && (() => setPage(page + 1)) }}
          />
        ) : (
          <>
            <StyleChoice value={classic} onChange={setClassic} />
            <SizeChoice value={classic} onChange={setClassic} />
          </>
        )}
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

/** Those that have been finished. */
function customVariantsIn({ records }: BubbleSaves): ScoredVariant[] {
  const deals = Object.values(records).map(({ best }) => readDeal(best[0]));
  return deals.flatMap((deal) => (deal && deal.style !== 'puzzle' && isCustom(deal) ? deal : []));
}

function circumstancesOf({ started, hinted, rewound }: SavedGame): string {
  const date = Date.parse(started);
  const day = Number.isNaN(date) ? '' : t('{date, date, medium}', { date });
  const help = hinted ? (rewound ? t('with hints and undo') : t('with hints')) : rewound && t('with undo');
  return [day, help].filter(Boolean).join(' · ');
}
