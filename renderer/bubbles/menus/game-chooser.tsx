import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  type Deal,
  dealOf,
  isCustom,
  isGameNumber,
  MAX_GAME_NUMBER,
  readDeal,
  type ScoredVariant,
} from '../../../shared/bubbles/numbered.ts';
import { GRADE_NAMES, type GradeName } from '../../../shared/bubbles/puzzles.ts';
import { type BubbleSaves, recordsOf } from '../../../shared/saves/bubbles.ts';
import { useApp } from '../../app.ts';
import { Button, Choice, TextInput } from '../../ui/controls.tsx';
import { CloseButton, Dialog } from '../../ui/dialog.tsx';
import { t } from '../../ui/words.ts';
import { puzzleDue } from '../play/attempt.ts';
import type { GameControls } from '../play/commands.ts';
import { dailyDeal, nextDeal } from '../play/deals.ts';
import { DealFigures, RecordFigures } from '../view/widgets.tsx';
import { GRADE_WORDS, STYLE_WORDS } from '../words.ts';
import { Calendar } from './calendar.tsx';
import { PuzzleGrid } from './puzzle-grid.tsx';
import { CustomChoices, classicVariantOf, SizeChoice, StyleChoice } from './variant-picker.tsx';

type Kind = 'classic' | 'custom' | 'puzzle' | 'daily';

const FIRST_CUSTOM: ScoredVariant = { style: 'standard', size: '12x18', colours: 4 };

/** Starts a classic or a custom game, a puzzle of any grade, or a game of the day. */
export function GameChooser({ game, first }: { game: GameControls; first?: Kind }): VNode {
  const { deal } = game;
  const saves = useApp().saves.get('bubbles').value;
  const field = useRef<HTMLInputElement>(null);
  const [kind, setKind] = useState<Kind>(first ?? kindOf(deal));
  const [classic, setClassic] = useState(classicVariantOf(deal));
  const [custom, setCustom] = useState(
    () => (latestOf('custom', deal, saves) as ScoredVariant | undefined) ?? FIRST_CUSTOM,
  );
  const [grade, setGrade] = useState<GradeName>(() => {
    const puzzle = latestOf('puzzle', deal, saves);
    return puzzle?.style === 'puzzle' ? puzzle.grade : 'easy';
  });
  const [text, setText] = useState('');
  const [isRefused, setRefused] = useState(false);
  useLayoutEffect(() => setRefused(false), [kind, grade, text]);
  const [variant, setVariant] = kind === 'custom' ? [custom, setCustom] : [classic, setClassic];
  const isScored = kind === 'classic' || kind === 'custom';
  const today = dailyDeal(new Date());
  const goOnWith = (chosen: Deal): void => game.goOnWith(chosen);

  function start(): void {
    const typed = text.replace(/[\s,#]/g, '');
    const number = /^\d+$/.test(typed) ? Number(typed) : 0;
    if (kind === 'daily') goOnWith(today);
    else if (typed !== '' && !isGameNumber(number)) {
      setRefused(true);
      field.current?.focus();
      field.current?.select();
    } else if (kind === 'puzzle') goOnWith(typed ? { number, style: 'puzzle', grade } : puzzleDue(grade, saves));
    else game.start(typed ? dealOf(variant, number) : nextDeal(variant, saves));
  }

  /** Moves the focus to the field in time for the digit to be typed there. */
  function sendDigitsToField(event: KeyboardEvent): void {
    if (!/^(\d|Backspace)$/.test(event.key)) return;
    event.stopPropagation();
    field.current?.focus();
  }

  const kinds = [
    ['classic', t('Classic')],
    ['custom', t('Custom')],
    ['puzzle', t('Puzzles')],
    ['daily', t('Game of the day')],
  ] as const;
  const advice = {
    classic: t('Got a line from a friend? Paste it here.'),
    custom: t('Got a line from a friend? Paste it here.'),
    puzzle: t('Pop every last bubble. It can always be done.'),
    daily: t('Everyone gets the same board each day.'),
  };
  return (
    <Dialog title={t('Choose a game')} class="game-chooser" takesCodes onKeyDown={sendDigitsToField}>
      <div class="choices">
        <Choice<Kind> label={t('Kind of game')} options={kinds} value={kind} onChange={setKind} />
        {isScored && <StyleChoice value={variant} onChange={setVariant} />}
        {isScored && <p class="muted rule">{t(STYLE_WORDS[variant.style].rule)}</p>}
        {kind === 'classic' && <SizeChoice value={classic} onChange={setClassic} />}
        {kind === 'classic' && <RecordFigures records={recordsOf(saves, classic)} />}
        {kind === 'custom' && <CustomChoices value={custom} onChange={setCustom} />}
        {kind === 'puzzle' && (
          <Choice<GradeName>
            label={t('How hard')}
            options={GRADE_NAMES.map((name) => [name, t(GRADE_WORDS[name].name)] as const)}
            value={grade}
            onChange={setGrade}
          />
        )}
        {kind === 'puzzle' && <PuzzleGrid key={grade} grade={grade} play={goOnWith} />}
        {kind === 'daily' && <Calendar play={goOnWith} />}
        {kind === 'daily' ? (
          <DealFigures deal={today} />
        ) : (
          <label class="setting number">
            <span>{t('Game number')}</span>
            <TextInput
              label={t('Game number')}
              inputMode="numeric"
              maxLength={20}
              data-first-focus
              inputRef={field}
              value={text}
              onChange={setText}
              onEnter={start}
              placeholder={kind === 'puzzle' ? String(puzzleDue(grade, saves).number) : t('any')}
            />
          </label>
        )}
      </div>
      <div class="buttons">
        <p class={isRefused ? 'refusal' : 'muted'} role={isRefused ? 'alert' : undefined} key={isRefused}>
          {isRefused ? t('Type a number from 1 to {most, number}.', { most: MAX_GAME_NUMBER }) : advice[kind]}
        </p>
        <CloseButton label={t('Cancel')} />
        <Button label={t('Play')} class="primary" onClick={start} />
      </div>
    </Dialog>
  );
}

function kindOf(deal: Deal): Kind {
  if (deal.style === 'puzzle') return 'puzzle';
  return isCustom(deal) ? 'custom' : 'classic';
}

/** The game in play if it is of that kind, or else the latest that was. */
function latestOf(kind: Kind, present: Deal, { history }: BubbleSaves): Deal | undefined {
  return [...(history?.games ?? []).map(readDeal), present].findLast((deal) => deal && kindOf(deal) === kind);
}
