import type { App } from '../app.ts';
import type { Press } from '../input/press.ts';
import { SettingsPage } from '../menus/settings-page.ts';
import { Dialog } from '../ui/dialog.ts';
import { button, h } from '../ui/dom.ts';
import type { Screen } from '../ui/screen.ts';
import { Manual } from './manual.ts';

/** An item leaves the menu and acts, or opens a screen from which Esc comes back. With neither it is greyed out. */
export interface MenuItem {
  label: string;
  leave?: () => void;
  open?: () => Screen | Promise<Screen>;
}

export class PauseMenu extends Dialog {
  readonly #resume: () => void;

  constructor(app: App, resume: () => void, items: MenuItem[]) {
    super(app, 'Paused', 'pause-menu');
    this.#resume = resume;
    const all: MenuItem[] = [
      ...items.slice(0, -1),
      { label: 'Settings', open: () => new SettingsPage(app) },
      { label: 'Help', open: () => new Manual(app) },
      ...items.slice(-1),
    ];
    this.panel.append(
      h(
        'div',
        { class: 'menu' },
        this.exit('Resume', resume, { class: 'primary' }),
        ...all.map((item) => this.#button(item)),
      ),
    );
  }

  override onPress({ action, repeat }: Press): boolean {
    if (action === 'pause' && !repeat) this.onBack();
    return action === 'pause';
  }

  override onBack(): void {
    this.close();
    this.#resume();
  }

  #button({ label, leave, open }: MenuItem): HTMLElement {
    if (open) return button(label, async () => this.app.screens.open(await open()));
    return this.exit(label, leave, { disabled: !leave });
  }
}
