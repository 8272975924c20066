import { LEVEL_BLOCKS } from '../../shared/caves/heartlight/blocks.ts';
import type { Pictures } from '../graphics/pictures.ts';
import { keyLabel } from '../input/key-names.ts';
import type { Observable } from '../state/observable.ts';
import { button, h, svg } from '../ui/dom.ts';
import { picture } from '../ui/picture.ts';
import { t } from '../ui/words.ts';
import { type Pen, TOOLS, type Tool } from './pen.ts';

/** Outlines on a square of 24. */
const ICONS: Record<Tool, string> = {
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  rectangle: 'M4 6h16v12H4z',
  frame: 'M4 6h16v12H4z',
  fill: 'M8 3l9 9-7 7-7-7 7-7M3.5 12H17M20 16l1.5 3a1.6 1.6 0 1 1-3 0z',
  pick: 'M4 20l1-4 8-8 3 3-8 8zM11.5 6.5l6 6M14 8l3.5-3.5a1.5 1.5 0 0 1 2 2L16 10',
};

/** The blocks in the current textures, the tools, and in words what is in hand. */
export function createToolbar(
  pictures: Observable<Pictures>,
  pen: Pen,
  lifetime: AbortSignal,
  afterChoice: () => void,
): HTMLElement {
  const option = (face: Node, name: string, key: string | undefined, choose: () => void): HTMLElement =>
    button(
      face,
      () => {
        choose();
        afterChoice();
      },
      { role: 'radio', 'aria-label': name, title: key ? t('{name} ({key})', { name, key }) : name },
    );
  const blocks = LEVEL_BLOCKS.map(({ char, name, look }) =>
    option(picture({ pictures }, look.texture, lifetime), t(name), char.trim(), () => pen.take(char)),
  );
  const tools = TOOLS.map(({ tool, name, code }) => {
    const icon = svg('svg', { viewBox: '0 0 24 24', class: `icon ${tool}-icon` }, svg('path', { d: ICONS[tool] }));
    return option(icon, t(name), keyLabel(code), () => pen.tool.set(tool));
  });
  const inHand = h('p', { class: 'in-hand', role: 'status' });

  function show(): void {
    const block = LEVEL_BLOCKS.findIndex(({ char }) => char === pen.block.value);
    const tool = TOOLS.findIndex((entry) => entry.tool === pen.tool.value);
    for (const element of [...blocks, ...tools]) {
      element.setAttribute('aria-checked', String(element === blocks[block] || element === tools[tool]));
    }
    inHand.replaceChildren(h('strong', {}, t(LEVEL_BLOCKS[block].name)), ` · ${t(TOOLS[tool].name)}`);
  }
  pen.block.onChange(show);
  pen.tool.follow(show);

  return h(
    'div',
    { class: 'toolbar' },
    h('div', { role: 'radiogroup', 'aria-label': t('Blocks') }, ...blocks),
    h('div', { role: 'radiogroup', class: 'tools', 'aria-label': t('Tools') }, ...tools),
    inHand,
  );
}
