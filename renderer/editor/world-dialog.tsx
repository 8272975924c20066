import type { VNode } from 'preact';
import type { Theme } from '../../shared/library.ts';
import { useApp } from '../app.ts';
import { Button } from '../ui/controls.tsx';
import { CloseButton, Dialog } from '../ui/dialog.tsx';
import { builtInText, t } from '../ui/words.ts';
import type { Workbench } from './workbench.ts';

/** `written` is the name in the pack, which may be that of a theme that the player does not have. */
export function worldName(theme: Theme | undefined, written?: string): string {
  return theme?.builtIn ? builtInText(theme.name) : (theme?.name ?? written ?? t('Standard // the look of a pack'));
}

/** A choice shows at once on the board behind. */
export function WorldDialog({ bench }: { bench: Workbench }): VNode {
  const { library, themeAssets, theme: forEveryPack, chooseTheme } = useApp();
  const { work } = bench;
  const { defaultTheme } = work.editor;
  const chosen = themeAssets.themeNamed(work.pack.theme ?? defaultTheme);
  const override = themeAssets.themeNamed(forEveryPack.value);
  return (
    <Dialog title={t('The pack’s world')} class="question worlds">
      <div class="options" role="radiogroup" aria-label={t('The pack’s world')}>
        {[...(defaultTheme ? [] : [undefined]), ...library.value.themes].map((theme) => (
          <Button
            key={theme?.name}
            role="radio"
            aria-checked={theme === chosen}
            data-first-focus={theme === chosen}
            onClick={() => work.chooseTheme(theme?.name)}
          >
            <span>{worldName(theme)}</span>
          </Button>
        ))}
      </div>
      {override && (
        <p class="muted">
          {t('You have chosen {name} for every pack, so that is what you see.', { name: worldName(override) })}
        </p>
      )}
      <div class="buttons">
        {override && <Button label={t('Let each pack choose')} onClick={() => chooseTheme('')} />}
        <CloseButton label={t('Close')} />
      </div>
    </Dialog>
  );
}
