import '../styles/menu-icons.css';
import type { VNode } from 'preact';

const [CREAM, GOLD, MINT, SKY, PINK] = ['#fff6e6', '#ffc857', '#5fd8b0', '#8fd0ff', '#ff9db4'];

/** A colour, a shape of that colour, and lines drawn on it, in a square of 24. */
const ICONS = {
  again: [MINT, 'M12 2.5a9.5 9.5 0 1 1-9.2 12l4.4-1.2A5 5 0 1 0 8.5 8.5L11 11H2.5V2.5l2.8 2.8A9.5 9.5 0 0 1 12 2.5z'],
  add: [MINT, 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z'],
  hint: [GOLD, 'M12 1.5a7.5 7.5 0 0 1 4 13.8V20l-2 2.5h-4L8 20v-4.7a7.5 7.5 0 0 1 4-13.8z', 'M8 17.5h8'],
  story: [CREAM, 'M2 4q6-1.5 10 1.5Q16 2.5 22 4v15q-6-1-10 1.5Q8 18 2 19z', 'M12 5.5v15'],
  map: [MINT, 'M2 5.500 8.500 3l7 2.500L22 3v15.500L15.500 21l-7-2.500L2 21z', 'M8.500 3v15.500M15.500 5.500V21'],
  levels: [SKY, 'M3 3h18v18H3z', 'M12 3v18M3 12h18'],
  watch: [CREAM, 'M1 12Q12-3 23 12 12 27 1 12z', 'M12 9a3 3 0 1 0 .01 0M12 11.3a.7.7 0 1 0 .01 0'],
  ghost: [SKY, 'M4 22V10a8 8 0 0 1 16 0v12l-4-3-4 3-4-3z', 'M9 9v3M15 9v3'],
  solution: [GOLD, 'M13 9.5h9.5V18h-4v-4H13a6.2 6.2 0 1 1 0-4.5z', 'M6.5 10.8a1 1 0 1 0 .01 0'],
  share: [CREAM, 'M2 5h20v15H2z', 'M2 5l10 9 10-9'],
  edit: [PINK, 'M2.5 21.5 4 14.5 16 2.5 21.5 8l-12 12z', 'M13 5.5l5.5 5.5M4 14.5 9.5 20'],
  keep: [PINK, 'M5 2h14v20l-7-5.5L5 22z'],
  scores: [GOLD, 'M2 21V10h6.5V4h7v10H22v7z', 'M8.5 10v11M15.5 14v7'],

  themes: [
    PINK,
    'M12 2a10 10 0 1 0 0 20c4 0-1-6 4-6 4 0 6-1 6-4A10 10 0 0 0 12 2z',
    'M7 13h.1v.5M9 7.5h.1V8M15.5 8h.1v.5',
  ],
  settings: [
    SKY,
    'M19.3 9.8 22.2 10.2 22.2 13.8 19.3 14.2 18.7 15.6 20.5 18 18 20.5 15.6 18.7 14.2 19.3 13.8 22.2 10.2 22.2 9.8 19.3 8.4 18.7 6 20.5 3.5 18 5.3 15.6 4.7 14.2 1.8 13.8 1.8 10.2 4.7 9.8 5.3 8.4 3.5 6 6 3.5 8.4 5.3 9.8 4.7 10.2 1.8 13.8 1.8 14.2 4.7 15.6 5.3 18 3.5 20.5 6 18.7 8.4z',
    'M12 9.2a2.8 2.8 0 1 0 .01 0',
  ],
  help: [MINT, 'M12 2a10 10 0 1 0 .01 0z', 'M9 9.5a3 3 0 1 1 4.5 2.6Q12 13 12 14M12 17.3v.3'],
  more: [CREAM, 'M4 9a3 3 0 1 0 .01 0zM12 9a3 3 0 1 0 .01 0zM20 9a3 3 0 1 0 .01 0z'],
  leave: [CREAM, 'M12 2l10.5 10H19.5v9.5h-15V12h-3z', 'M10 21.5V15h4v6.5'],
};

export type MenuIconName = keyof typeof ICONS;

export function MenuIcon({ name }: { name: MenuIconName }): VNode {
  const [fill, shape, lines] = ICONS[name];
  return (
    <svg class="menu-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape} fill={fill} />
      {lines && <path d={lines} fill="none" />}
    </svg>
  );
}
