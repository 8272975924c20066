import type { VNode } from 'preact';
import { Button } from '../ui/controls.tsx';
import { t } from '../ui/words.ts';
import type { CommandName, Commands } from './commands.ts';

/** Outlines on a square of 24. */
const ICONS = {
  undo: 'M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  line: 'M5 19L19 5',
  rectangle: 'M4 6h16v12H4z',
  frame: 'M4 6h16v12H4z',
  fill: 'M8 3l9 9-7 7-7-7 7-7M3.5 12H17M20 16l1.5 3a1.6 1.6 0 1 1-3 0z',
  scatter: 'M5 6h0M13 5h0M19 9h0M10 11h0M4 15h0M16 15h0M9 19h0M20 20h0',
  select: 'M4 8V5h3M10.5 5h3M17 5h3v3M20 11v2M20 16v3h-3M13.5 19h-3M7 19H4v-3M4 13v-2',
  pick: 'M4 20l1-4 8-8 3 3-8 8zM11.5 6.5l6 6M14 8l3.5-3.5a1.5 1.5 0 0 1 2 2L16 10',
  palette: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6M14 17h6',
  shiftLeft: 'M19 12H5l6-6M5 12l6 6',
  shiftUp: 'M12 19V5l-6 6M12 5l6 6',
  shiftDown: 'M12 5v14l-6-6M12 19l6-6',
  shiftRight: 'M5 12h14l-6-6M19 12l-6 6',
  zoomOut: 'M4 10a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15l5 5M8 10h5',
  zoomIn: 'M4 10a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15l5 5M8 10h5M10.5 7.5v5',
};

export function Icon({ name }: { name: keyof typeof ICONS }): VNode {
  return (
    <svg viewBox="0 0 24 24" class={`icon ${name}-icon`} aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function withKey(name: string, key: string | undefined): string {
  return key ? t('{name} ({key})', { name, key }) : name;
}

export function iconButton(
  commands: Commands,
  name: CommandName & keyof typeof ICONS,
  label: string,
  key: string,
): VNode {
  return (
    <Button {...commands.button(name)} class="square" aria-label={label} title={withKey(label, key)}>
      <Icon name={name} />
    </Button>
  );
}
