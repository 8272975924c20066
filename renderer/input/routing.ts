import type { App } from '../app.ts';
import { afterFirstFrame } from '../ui/first-frame.ts';
import { moveFocus } from '../ui/focus.ts';
import { LetterPad } from '../ui/letter-pad.ts';
import type { Screen } from '../ui/screen.ts';
import { isTextField } from '../ui/text-field.ts';
import { t } from '../ui/words.ts';
import { type Action, MENU_KEYS } from './bindings.ts';
import { listenToGamepads } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { noticePointer, usesPointer } from './pointer-use.ts';
import { isHeading, type Press, type PressListener } from './press.ts';
import { Wakefulness } from './wakefulness.ts';

/** A press goes to the front screen, then to the keys that work everywhere, then to the usual menu handling. */
export function routeInput(app: App): void {
  const everywhere: Partial<Record<Action, () => void>> = {
    manual: () => app.screens.openHelp(),
    music: () => toggleSound(app, 'musicOn', t('Music on'), t('Music off')),
    effects: () => toggleSound(app, 'effectsOn', t('Effects on'), t('Effects off')),
    nextTrack: () => app.music.skip(),
    fullScreen: () => app.toggleFullScreen(),
    quit: () => app.quit(),
  };
  const listener: PressListener = {
    press(bound): boolean {
      const screen = app.screens.front;
      if (!screen) return false;
      // The snap key also goes with a click.
      if (bound.action !== 'snap') usesPointer.set(false);
      const press = screen.isMenu && MENU_KEYS[bound.code] ? { ...bound, action: undefined } : bound;
      if (screen.onPress(press)) return true;
      const act = press.action && everywhere[press.action];
      if (!act) return workMenu(app, screen, press);
      if (!press.repeat) act();
      return true;
    },
    release: (code) => app.screens.front?.onRelease(code),
  };
  noticePointer();
  listenToKeyboard(app.settings, listener);
  afterFirstFrame(() => routeGamepads(app, listener));
  addEventListener('blur', () => app.screens.front?.onWindowBlur());
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('button')) app.effects.play('Click');
  });
}

function routeGamepads(app: App, { press, release }: PressListener): void {
  const wakefulness = new Wakefulness();
  listenToGamepads(app.settings, {
    press(bound): boolean {
      wakefulness.prolong();
      return press(bound);
    },
    release,
    plugged(isIn): void {
      app.notices.tell('gamepad', isIn ? t('Gamepad connected') : t('Gamepad unplugged'));
      if (isIn) return;
      wakefulness.end();
      app.screens.front?.onWindowBlur();
    },
    pressedUnbound: (name) => void import('../menus/pad-setup.ts').then(({ setUpPad }) => setUpPad(app, name)),
  });
}

function workMenu(app: App, screen: Screen, { code, command, repeat }: Press): boolean {
  const focused = document.activeElement;
  if (isHeading(command)) moveFocus(screen.element, command);
  else if (code === 'PadA' && isTextField(focused)) app.screens.open(new LetterPad(app, focused));
  else if (command === 'back' && !repeat) screen.onBack();
  else if (command === 'confirm' && !repeat && focused instanceof HTMLElement) focused.click();
  return command !== undefined;
}

function toggleSound(app: App, setting: 'musicOn' | 'effectsOn', isOn: string, isOff: string): void {
  const on = !app.settings.value[setting];
  app.saves.change('settings', { [setting]: on });
  app.notices.tell(setting, on ? isOn : isOff);
}
