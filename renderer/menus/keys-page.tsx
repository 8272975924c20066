import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SNAP_BUTTONS } from '../../shared/saves/settings.ts';
import { useApp, useSettings } from '../app.ts';
import { actionLabel, KEY_ACTION_NAMES, type KeyAction, keysOf, rebind, unbind } from '../input/bindings.ts';
import { buttonLabel, isStandard, padName, padsInUse } from '../input/gamepad.ts';
import { keyLabel } from '../input/key-names.ts';
import { chordOf, isMac } from '../input/layout.ts';
import type { Press } from '../input/press.ts';
import { Button, Choice } from '../ui/controls.tsx';
import { ask, CloseButton, Dialog } from '../ui/dialog.tsx';
import { focusFirst } from '../ui/focus.ts';
import { Page } from '../ui/page.tsx';
import { useScreen } from '../ui/screen.tsx';
import type { ScreenStack } from '../ui/screen-stack.tsx';
import { t } from '../ui/words.ts';
import { setUpPad } from './pad-setup.tsx';

const SLOTS = [0, 1];

interface Slot {
  action: KeyAction;
  slot: number;
}

export function KeysPage(): VNode {
  const { screens, saves, settings, notices } = useApp();
  const setting = useSettings();

  function remove({ action, slot }: Slot): void {
    const result = unbind(settings.value.keys, action, slot);
    if ('refusal' in result) notices.tell('keys', result.refusal);
    else if (result.keys !== settings.value.keys) saves.change('settings', { keys: result.keys });
  }

  function onPress({ code, repeat }: Press): boolean {
    const { action, slot } = (document.activeElement as HTMLElement).dataset;
    if (!action || !['Delete', 'Backspace', 'PadX'].includes(code)) return false;
    if (!repeat) remove({ action: action as KeyAction, slot: Number(slot) });
    return true;
  }

  async function reset(): Promise<void> {
    const text = t('Every action goes back to the keys that the game came with.');
    const answer = await ask(screens, t('Reset all keys?'), text, { cancel: t('Cancel'), reset: t('Reset') });
    if (answer === 'reset') saves.change('settings', { keys: {}, snapButton: SNAP_BUTTONS[0] });
  }

  function slotButton(action: KeyAction, slot: number): VNode {
    const code = keysOf(settings.value.keys, action)[slot];
    const key = code ? keyLabel(code) : t('none');
    const label = t('{action}, key {number}: {key}', { action: actionLabel(action), number: slot + 1, key });
    const change = (): unknown => screens.open(<KeyCatcher action={action} slot={slot} remove={remove} />);
    return (
      <Button label={code ? key : '–'} aria-label={label} data-action={action} data-slot={slot} onClick={change} />
    );
  }

  const tools = (
    <>
      <Button label={t('Set up a gamepad')} onClick={() => choosePadToSetUp(screens)} />
      <Button label={t('Reset all')} onClick={reset} />
    </>
  );
  const snapButtons = SNAP_BUTTONS.map((code) => [code, buttonLabel(code)] as const);
  return (
    <Page title={t('Keys')} class="card keys" tools={tools} onPress={onPress}>
      {KEY_ACTION_NAMES.map((action) => (
        <div key={action} class="setting">
          <span>{actionLabel(action)}</span>
          {SLOTS.map((slot) => slotButton(action, slot))}
        </div>
      ))}
      <Choice label={t('Snap on a gamepad')} options={snapButtons} {...setting('snapButton')} />
      <small>
        {t('Choose a key to change it. {key} removes it.', { key: keyLabel(isMac() ? 'Backspace' : 'Delete') })}
      </small>
    </Page>
  );
}

async function choosePadToSetUp(screens: ScreenStack): Promise<void> {
  const pads = padsInUse();
  const names = [...new Set(pads.map(padName))];
  const title = t('Set up a gamepad');
  if (pads.length === 0 || pads.some(isStandard)) {
    const text = pads.length
      ? t('This gamepad is a standard one, and needs no setting up. While it is plugged in, other kinds are ignored.')
      : t('No gamepad was found. Plug it in and press one of its buttons.');
    await ask(screens, title, text, { close: t('Close') });
    return;
  }
  const chosen =
    names.length === 1 ? '0' : await ask(screens, title, t('Which one?'), Object.fromEntries(names.entries()));
  if (chosen) setUpPad(screens, names[Number(chosen)]);
}

/** Takes any key for the slot but Esc, which cancels, and Tab, which leads to the buttons. */
function KeyCatcher({ action, slot, remove }: Slot & { remove(slot: Slot): void }): VNode {
  const { screens, saves, settings } = useApp();
  const screen = useScreen();
  const [refusal, setRefusal] = useState<string>();
  const own = keysOf(settings.value.keys, action);
  // The two actions that players expect Esc on.
  const offersEscape = (action === 'giveUp' || action === 'pause') && !own.includes('Escape');

  function onPress({ key, code, repeat }: Press): boolean {
    if (!key || code === 'Escape' || code === 'Tab' || document.activeElement instanceof HTMLButtonElement)
      return false;
    // Such as ⌘Q, which must still quit.
    if (chordOf(key) && !/^(Control|Meta)/.test(code)) return false;
    if (!repeat) void bind(code);
    return true;
  }

  async function bind(code: string): Promise<void> {
    const result = rebind(settings.value.keys, action, slot, code);
    if ('refusal' in result) {
      setRefusal(result.refusal);
      return focusFirst(screen.element);
    }
    screen.close();
    if (result.takenFrom) {
      const action = actionLabel(result.takenFrom);
      const [first, second] = keysOf(result.keys, result.takenFrom).map(keyLabel);
      const text = second
        ? t('It is a key for {action}, which would then have {first} and {second}.', { action, first, second })
        : t('It is a key for {action}, which would then have {first}.', { action, first });
      const title = t('{key} is in use', { key: keyLabel(code) });
      if ((await ask(screens, title, text, { cancel: t('Cancel'), use: t('Use it here') })) !== 'use') return;
    }
    saves.change('settings', { keys: result.keys });
  }

  return (
    <Dialog title={actionLabel(action)} class="question" onPress={onPress}>
      <p class="catcher" role="status" tabIndex={0}>
        {refusal ? `${refusal} ${t('Press another.')}` : t('Press the new key.')}
      </p>
      <small>{t('Esc cancels, and Tab leads to the buttons.')}</small>
      <div class="buttons">
        <CloseButton label={t('Cancel')} />
        {own.length > 1 && <CloseButton label={t('Remove this key')} onClosed={() => remove({ action, slot })} />}
        {offersEscape && <Button label={t('Use Esc')} onClick={() => bind('Escape')} />}
      </div>
    </Dialog>
  );
}
