import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useApp } from '../app.ts';
import { Button } from '../ui/controls.tsx';
import { CloseButton } from '../ui/dialog.tsx';
import { focusFirst } from '../ui/focus.ts';
import { useOnce } from '../ui/hooks.ts';
import { useScreen } from '../ui/screen.tsx';
import type { ScreenStack } from '../ui/screen-stack.tsx';
import '../styles/pad-setup.css';
import { type Phrase, phrase } from '../../shared/words/phrase.ts';
import { actionLabel } from '../input/bindings.ts';
import { buttonLabel, type PadBinding, type PadCode, POLL_MS, padName, padsInUse } from '../input/gamepad.ts';
import { ControlCatcher, controlLabel } from '../input/pad-controls.ts';
import { PAD_BUTTONS, PAD_HEADINGS, PadLesson } from '../input/pad-lesson.ts';
import { Dialog } from '../ui/dialog.tsx';
import { t } from '../ui/words.ts';

const USES: Record<PadCode, Phrase> = {
  PadUp: phrase('Up'),
  PadDown: phrase('Down'),
  PadLeft: phrase('Left'),
  PadRight: phrase('Right'),
  PadA: phrase('Choose'),
  PadB: phrase('Back, give up'),
  PadStart: phrase('Pause menu'),
  PadX: phrase('Rewind, undo'),
  PadY: phrase('Hint'),
  PadSelect: phrase('Help'),
  PadLB: phrase('Previous level'),
  PadRB: phrase('Next level'),
  PadLT: phrase('Whole cave'),
  PadRT: phrase('Whole cave'),
};

export function setUpPad(screens: ScreenStack, name: string): void {
  if (screens.front?.content.type !== PadSetup) screens.open(<PadSetup name={name} />);
}

/** Asks for each control of a pad that the browser does not know. Nothing is stored until the end. */
function PadSetup({ name }: { name: string }): VNode {
  const { saves, settings, notices, effects } = useApp();
  const screen = useScreen();
  const lesson = useOnce(() => new PadLesson());
  // `holder` already has the control that was pressed last.
  const [{ holder }, setAnswer] = useState<{ holder?: PadCode }>({});
  const { wanted, binding, canSkip, isSecondRound } = lesson;
  const purposeOf = (code: PadCode): string =>
    code !== 'PadA' && code === settings.value.snapButton ? actionLabel('snap') : t(USES[code]);

  function change(act: () => PadCode | 'keep' | undefined): void {
    const answer = act();
    if (answer === 'keep') store(lesson.binding);
    else {
      setAnswer({ holder: answer });
      focusFirst(screen.element);
    }
  }

  function store(kept: PadBinding): void {
    saves.change('settings', { pads: { [name]: kept } });
    screen.close();
    const title = kept.PadA ? t('Gamepad ready') : t('The device is ignored');
    notices.tell('gamepad', title, t('You can set it up again in Settings, under Change keys.'));
  }

  useLayoutEffect(() => {
    const catcher = new ControlCatcher();
    const timer = setInterval(() => {
      const pad = padsInUse().find((each) => padName(each) === name);
      if (!pad) return screen.close();
      const control = catcher.poll(pad, performance.now());
      if (!control || !document.hasFocus() || !screen.isFront) return;
      effects.play('Click');
      change(() => lesson.take(control));
    }, POLL_MS);
    return () => clearInterval(timer);
  }, []);

  function request(): string {
    if (!wanted) return t('That is all. Is the list right?');
    const action = purposeOf(wanted);
    if (holder) return t('That is {other} already. Try another for: {action}', { other: purposeOf(holder), action });
    if (isSecondRound) return t('If it has another stick or d-pad, push that for: {action}', { action });
    return t('Press and let go of what you want for: {action}', { action });
  }

  const row = (code: PadCode, label?: string): VNode => (
    <li aria-current={code === wanted ? 'step' : undefined}>
      <span>{purposeOf(code)}</span>
      {label && <kbd>{label}</kbd>}
      <span class="muted">{binding[code]?.map(controlLabel).join(', ') ?? '–'}</span>
    </li>
  );
  // It swallows the pad's presses, since a pad that is set up anew still has its old meanings.
  return (
    <Dialog title={t('Set up this gamepad')} class="pad-setup" onPress={({ key }) => !key}>
      <small class="pad-name">{name}</small>
      <div>
        <p class="catcher" role="status" tabIndex={0}>
          {request()}
        </p>
        <small>{adviceFor(lesson)}</small>
      </div>
      <ul>
        {PAD_HEADINGS.map((code) => row(code))}
        {PAD_BUTTONS.map((code) => row(code, buttonLabel(code)))}
      </ul>
      <div class="buttons">
        <Button label={t('Ignore this device')} class="quiet" onClick={() => store({})} />
        <CloseButton label={t('Cancel')} />
        <Button label={t('Start again')} onClick={() => change(() => void lesson.restart())} />
        <Button label={t('Skip')} disabled={!canSkip} onClick={() => change(() => void lesson.skip())} />
        <Button label={t('Keep')} class="primary" disabled={!binding.PadA} onClick={() => store(binding)} />
      </div>
    </Dialog>
  );
}

function adviceFor({ wanted, binding }: PadLesson): string {
  const [a, b] = [binding.PadA, binding.PadB].map((controls) => controls && controlLabel(controls[0]));
  if (!a) return t('A button, a stick, a d-pad or a pedal will do.');
  if (!b) return wanted ? t('{a} skips this one.', { a }) : t('{a} keeps it.', { a });
  return wanted
    ? t('{a} skips this one, and {b} skips the rest.', { a, b })
    : t('{a} keeps it, and {b} starts again.', { a, b });
}
