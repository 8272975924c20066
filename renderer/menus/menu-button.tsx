import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/controls.tsx';
import { focusFirst } from '../ui/focus.ts';
import { type Openable, useScreen } from '../ui/screen.tsx';
import { MenuIcon, type MenuIconName } from './icons.tsx';

/** With no `leave`, `open` or `act` it is greyed out. */
export interface MenuItem {
  label: string;
  /** Shown in the pause menu. */
  icon?: MenuIconName;
  /** The pause menu keeps it under More. */
  isRare?: boolean;
  /** Closes the dialog, and acts. */
  leave?: () => void;
  /** A screen from which Esc comes back, or none if the player changes their mind. */
  open?: () => Openable | Promise<Openable | undefined>;
  /** Acts once, and the dialog stays. */
  act?: () => Promise<void>;
}

export function MenuButton({
  item,
  showsIcon,
  class: style,
}: {
  item: MenuItem;
  showsIcon?: boolean;
  class?: string;
}): VNode {
  const { label, icon, leave, open, act } = item;
  const screen = useScreen();
  const [hasActed, setActed] = useState(false);

  function choose(): void {
    if (open) void screen.openOnce(open);
    else if (act) {
      setActed(true);
      focusFirst(screen.element);
      void act();
    } else screen.close(leave);
  }

  return (
    <Button class={style} disabled={act ? hasActed : !leave && !open} onClick={choose}>
      {showsIcon && icon && <MenuIcon name={icon} />}
      {label}
    </Button>
  );
}
