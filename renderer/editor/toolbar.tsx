import type { VNode } from 'preact';
import { LEVEL_BLOCKS } from '../../shared/caves/heartlight/blocks.ts';
import { keyLabel } from '../input/key-names.ts';
import { TextureIcon } from '../menus/texture-icon.tsx';
import { Button } from '../ui/controls.tsx';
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

/** The blocks in the current textures, the tools, and the names of the chosen block and tool. */
export function Toolbar({ pen, afterChoice }: { pen: Pen; afterChoice(): void }): VNode {
  const block = LEVEL_BLOCKS.find(({ char }) => char === pen.block.value) ?? LEVEL_BLOCKS[0];
  const tool = TOOLS.find((entry) => entry.tool === pen.tool.value) ?? TOOLS[0];

  function option(face: VNode, name: string, key: string, isOn: boolean, choose: () => void): VNode {
    const onClick = (): void => {
      choose();
      afterChoice();
    };
    return (
      <Button
        role="radio"
        aria-checked={isOn}
        aria-label={name}
        title={key ? t('{name} ({key})', { name, key }) : name}
        onClick={onClick}
      >
        {face}
      </Button>
    );
  }

  const icon = (name: Tool): VNode => (
    <svg viewBox="0 0 24 24" class={`icon ${name}-icon`} aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
  return (
    <div class="toolbar">
      <div role="radiogroup" aria-label={t('Blocks')}>
        {LEVEL_BLOCKS.map(({ char, name, look }) =>
          option(<TextureIcon name={look.texture} />, t(name), char.trim(), char === block.char, () => pen.take(char)),
        )}
      </div>
      <div role="radiogroup" class="tools" aria-label={t('Tools')}>
        {TOOLS.map((each) =>
          option(icon(each.tool), t(each.name), keyLabel(each.code), each === tool, () => pen.choose(each.tool)),
        )}
      </div>
      <p class="in-hand" role="status">
        <strong>{t(block.name)}</strong> · {t(tool.name)}
      </p>
    </div>
  );
}
