import '../styles/pad-setup.css';
import { type Phrase, phrase } from '../../shared/words/phrase.ts';
import type { App } from '../app.ts';
import { actionLabel } from '../input/bindings.ts';
import { buttonLabel, type PadBinding, type PadCode, POLL_MS, padName, padsInUse } from '../input/gamepad.ts';
import { ControlCatcher, controlLabel } from '../input/pad-controls.ts';
import { PAD_BUTTONS, PAD_HEADINGS, PadLesson } from '../input/pad-lesson.ts';
import type { Press } from '../input/press.ts';
import { Dialog } from '../ui/dialog.ts';
import { button, h, kbd, setChildren, setText } from '../ui/dom.ts';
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

export function setUpPad(app: App, name: string): void {
  if (!(app.screens.front instanceof PadSetup)) app.screens.open(new PadSetup(app, name));
}

/** Asks for each control of a pad that the browser does not know. Nothing is stored until the end. */
class PadSetup extends Dialog {
  readonly #name: string;
  readonly #lesson = new PadLesson();
  readonly #prompt = h('p', { class: 'catcher', role: 'status', tabindex: 0 });
  readonly #advice = h('small');
  readonly #list = h('ul');
  readonly #skip = button(t('Skip'), () => this.#change(() => this.#lesson.skip()));
  readonly #keep = button(t('Keep'), () => this.#store(this.#lesson.binding), { class: 'primary' });

  constructor(app: App, name: string) {
    super(app, t('Set up this gamepad'), 'pad-setup');
    this.#name = name;
    this.panel.append(
      h('small', { class: 'pad-name' }, name),
      h('div', {}, this.#prompt, this.#advice),
      this.#list,
      h(
        'div',
        { class: 'buttons' },
        button(t('Ignore this device'), () => this.#store({}), { class: 'quiet' }),
        this.exit(t('Cancel')),
        button(t('Start again'), () => this.#change(() => this.#lesson.restart())),
        this.#skip,
        this.#keep,
      ),
    );
    this.#show();
    const catcher = new ControlCatcher();
    const timer = setInterval(() => this.#poll(catcher), POLL_MS);
    this.lifetime.addEventListener('abort', () => clearInterval(timer));
  }

  /** A pad that is set up anew still has its old meanings. */
  override onPress({ key }: Press): boolean {
    return !key;
  }

  #poll(catcher: ControlCatcher): void {
    const pad = padsInUse().find((each) => padName(each) === this.#name);
    if (!pad) {
      this.close();
      return;
    }
    const control = catcher.poll(pad, performance.now());
    if (!control || !document.hasFocus() || this.app.screens.front !== this) return;
    this.app.effects.play('Click');
    const answer = this.#lesson.take(control);
    if (answer === 'keep') this.#store(this.#lesson.binding);
    else this.#show(answer);
  }

  #change(act: () => void): void {
    act();
    this.#show();
  }

  #store(binding: PadBinding): void {
    this.app.saves.change('settings', { pads: { [this.#name]: binding } });
    this.close();
    this.app.notices.tell(
      'gamepad',
      binding.PadA ? t('Gamepad ready') : t('The device is ignored'),
      t('You can set it up again in Settings, under Change keys.'),
    );
  }

  #useOf(code: PadCode): string {
    return code !== 'PadA' && code === this.app.settings.value.snapButton ? actionLabel('snap') : t(USES[code]);
  }

  #show(holder?: PadCode): void {
    const { wanted, binding, canSkip } = this.#lesson;
    setText(this.#prompt, this.#request(holder));
    setText(this.#advice, this.#adviceNow());
    const row = (code: PadCode, name?: string): HTMLElement =>
      h(
        'li',
        { 'aria-current': code === wanted && 'step' },
        h('span', {}, this.#useOf(code)),
        name && kbd(name),
        h('span', { class: 'muted' }, binding[code]?.map(controlLabel).join(', ') ?? '–'),
      );
    setChildren(
      this.#list,
      ...PAD_HEADINGS.map((code) => row(code)),
      ...PAD_BUTTONS.map((code) => row(code, buttonLabel(code))),
    );
    if (document.activeElement?.matches('button')) this.#prompt.focus();
    this.#skip.disabled = !canSkip;
    this.#keep.disabled = !binding.PadA;
  }

  #request(holder?: PadCode): string {
    const { wanted, isSecondRound } = this.#lesson;
    if (!wanted) return t('That is all. Is the list right?');
    const action = this.#useOf(wanted);
    if (holder) return t('That is {other} already. Try another for: {action}', { other: this.#useOf(holder), action });
    if (isSecondRound) return t('If it has another stick or d-pad, push that for: {action}', { action });
    return t('Press and let go of what you want for: {action}', { action });
  }

  #adviceNow(): string {
    const { wanted, binding } = this.#lesson;
    const [a, b] = [binding.PadA, binding.PadB].map((controls) => controls && controlLabel(controls[0]));
    if (!a) return t('A button, a stick, a d-pad or a pedal will do.');
    if (!b) return wanted ? t('{a} skips this one.', { a }) : t('{a} keeps it.', { a });
    return wanted
      ? t('{a} skips this one, and {b} skips the rest.', { a, b })
      : t('{a} keeps it, and {b} starts again.', { a, b });
  }
}
