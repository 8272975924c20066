import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_GAME_NUMBER } from '../../../shared/bubbles/numbered.ts';
import { GRADE_NAMES, GRADES, type GradeName } from '../../../shared/bubbles/puzzles.ts';
import { useApp } from '../../app.ts';
import { Button, Choice, TextInput } from '../../ui/controls.tsx';
import { CloseButton, Dialog } from '../../ui/dialog.tsx';
import { t } from '../../ui/words.ts';
import { isGameNumber, puzzleDue } from '../play/attempt.ts';
import type { GameControls } from '../play/commands.ts';
import { dailyDeal, dealOf, nextDeal } from '../play/deals.ts';
import { DealFigures } from '../view/widgets.tsx';
import { GRADE_WORDS, gameLabel, STYLE_WORDS } from '../words.ts';
import { classicVariantOf, VariantPicker } from './variant-picker.tsx';

type Kind = 'classic' | 'puzzle' | 'daily';

/** Starts a game in any style and size, a puzzle of any grade, or the game of the day. */
export function GameChooser({ game, first }: { game: GameControls; first?: Kind }): VNode {
  const { deal } = game;
  const saves = useApp().saves.get('bubbles').value;
  const field = useRef<HTMLInputElement>(null);
  const [kind, setKind] = useState<Kind>(first ?? (deal.style === 'puzzle' ? 'puzzle' : 'classic'));
  const [classic, setClassic] = useState(classicVariantOf(deal));
  const [grade, setGrade] = useState<GradeName>(deal.style === 'puzzle' ? deal.grade : 'easy');
  const [text, setText] = useState('');
  const [isRefused, setRefused] = useState(false);
  useLayoutEffect(() => setRefused(false), [kind, grade, text]);

  function start(): void {
    const typed = text.replace(/[\s,#]/g, '');
    const number = /^\d+$/.test(typed) ? Number(typed) : 0;
    if (kind === 'daily') game.playDaily();
    else if (typed !== '' && !isGameNumber(number)) {
      setRefused(true);
      field.current?.focus();
      field.current?.select();
    } else if (kind === 'puzzle') game.goOnWith(typed ? { number, style: 'puzzle', grade } : puzzleDue(grade, saves));
    else game.start(typed ? dealOf(classic, number) : nextDeal(classic, saves));
  }

  /** Moves the focus to the field in time for the digit to be typed there. */
  function sendDigitsToField(event: KeyboardEvent): void {
    if (!/^(\d|Backspace)$/.test(event.key)) return;
    event.stopPropagation();
    field.current?.focus();
  }

  const kinds = [
    ['classic', t('Classic')],
    ['puzzle', t('Puzzle')],
    ['daily', t('Game of the day')],
  ] as const;
  const today = dailyDeal(new Date());
  const size = { side: GRADES[grade].side, colours: GRADES[grade].colours.length };
  return (
    <Dialog title={t('Choose a game')} class="game-chooser" onKeyDown={sendDigitsToField}>
      <div class="choices">
        <Choice<Kind> label={t('Kind')} options={kinds} value={kind} onChange={setKind} />
        {kind === 'classic' && (
          <div>
            <VariantPicker value={classic} onChange={setClassic}>
              <p class="muted">{t(STYLE_WORDS[classic.style].rule)}</p>
            </VariantPicker>
          </div>
        )}
        {kind === 'puzzle' && (
          <div>
            <Choice<GradeName>
              label={t('Grade')}
              options={GRADE_NAMES.map((name) => [name, t(GRADE_WORDS[name].name)] as const)}
              value={grade}
              onChange={setGrade}
            />
            <p class="muted">{t('Clear {side}×{side} bubbles of {colours} colours. It can always be done.', size)}</p>
            <DealFigures deal={{ style: 'puzzle', grade, number: 1 }} />
          </div>
        )}
        {kind === 'daily' ? (
          <div class="daily">
            <strong>{gameLabel(today)}</strong>
            <p class="muted">{t('One standard board a day, the same for everyone.')}</p>
            <DealFigures deal={today} />
          </div>
        ) : (
          <label class="setting">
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
        <p class="refusal" role="alert">
          {isRefused && t('Type a number from 1 to {most, number}.', { most: MAX_GAME_NUMBER })}
        </p>
        <CloseButton label={t('Cancel')} />
        <Button label={t('Play')} class="primary" onClick={start} />
      </div>
    </Dialog>
  );
}
