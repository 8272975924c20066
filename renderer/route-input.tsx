import type { App } from './app.ts';
import { type Action, MENU_KEYS } from './input/bindings.ts';
import { listenToGamepads } from './input/gamepad.ts';
import { isTextField, listenToKeyboard } from './input/keyboard.ts';
import { noticePointer, usesPointer } from './input/pointer-use.ts';
import { isHeading, type Press, type PressListener } from './input/press.ts';
import { Wakefulness } from './input/wakefulness.ts';
import { LetterPad } from './menus/letter-pad.tsx';
import { setUpPad } from './menus/pad-setup.tsx';
import { moveFocus } from './ui/focus.ts';
import type { Screen } from './ui/screen.tsx';
import { t } from './ui/words.ts';

type Needs = Pick<
  App,
  'screens' | 'settings' | 'saves' | 'notices' | 'effects' | 'music' | 'toggleFullScreen' | 'quit'
>;

export function routeInput(app: Needs): void {
  noticePointer();
  listenToKeyboard(app.settings, routerFor(app));
  addEventListener('blur', () => app.screens.front?.behaviour.onWindowBlur?.());
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('button:not([data-silent])')) app.effects.play('Click');
  });
}

export function routeGamepads(app: Needs): void {
  const { press, release } = routerFor(app);
  const wakefulness = new Wakefulness();
  listenToGamepads(app.settings, {
    press(bound): boolean {
      wakefulness.prolong();
      return press(bound);
    },
    release,
    takesDiagonals: () => app.screens.front?.behaviour.takesDiagonals === true,
    plugged(isIn): void {
      app.notices.tell('gamepad', isIn ? t('Gamepad connected') : t('Gamepad unplugged'));
      if (isIn) return;
      wakefulness.end();
      app.screens.front?.behaviour.onWindowBlur?.();
    },
    pressedUnbound: (name) => setUpPad(app.screens, name),
  });
}

/** A press goes to the front screen, then to the keys that work everywhere, then to the usual menu handling. */
function routerFor(app: Needs): PressListener {
  const everywhere: Partial<Record<Action, () => void>> = {
    manual: () => app.screens.openHelp(),
    music: () => toggleSound(app, 'musicOn', t('Music on'), t('Music off')),
    effects: () => toggleSound(app, 'effectsOn', t('Effects on'), t('Effects off')),
    nextTrack: () => app.music.skip(),
    fullScreen: () => app.toggleFullScreen(),
    quit: () => app.quit(),
  };
  return {
    press(bound): boolean {
      const screen = app.screens.front;
      if (!screen) return false;
      // The snap key is also held during a click.
      if (bound.action !== 'snap') usesPointer.value = false;
      const press = !screen.behaviour.usesBoundKeys && MENU_KEYS[bound.code] ? { ...bound, action: undefined } : bound;
      if (screen.behaviour.onPress?.(press)) return true;
      const act = press.action && everywhere[press.action];
      if (!act) return workMenu(screen, press);
      if (!press.repeat) act();
      return true;
    },
    release: (code) => app.screens.front?.behaviour.onRelease?.(code),
  };
}

function workMenu(screen: Screen, { code, command, repeat }: Press): boolean {
  const focused = document.activeElement;
  if (isHeading(command)) moveFocus(screen.element, command);
  else if (code === 'PadA' && isTextField(focused)) screen.stack.open(<LetterPad field={focused} />);
  else if (command === 'back' && !repeat) screen.goBack();
  else if (command === 'confirm' && !repeat && focused instanceof HTMLElement) focused.click();
  return command !== undefined;
}

function toggleSound(app: Needs, setting: 'musicOn' | 'effectsOn', isOn: string, isOff: string): void {
  const on = !app.settings.value[setting];
  app.saves.change('settings', { [setting]: on });
  app.notices.tell(setting, on ? isOn : isOff);
}
