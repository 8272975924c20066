import type { VNode } from 'preact';
import { useApp } from '../app.ts';
import { chordLabel, keyLabel } from '../input/key-names.ts';
import { Button, RangeInput } from '../ui/controls.tsx';
import { t } from '../ui/words.ts';
import { BlockIcon, nameOf } from './blocks.tsx';
import type { CommandName, Commands } from './commands.ts';
import { type Pen, TOOLS } from './pen.ts';
import { namesFor } from './shortcuts.ts';
import type { Workbench } from './workbench.ts';
import { worldName } from './world-dialog.tsx';
import type { Zoom } from './zoom.ts';

/** Outlines on a square of 24. */
const ICONS = {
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

function Icon({ name }: { name: keyof typeof ICONS }): VNode {
  return (
    <svg viewBox="0 0 24 24" class={`icon ${name}-icon`} aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

function withKey(name: string, key: string | undefined): string {
  return key ? t('{name} ({key})', { name, key }) : name;
}

function iconButton(commands: Commands, name: CommandName & keyof typeof ICONS, label: string, key: string): VNode {
  return (
    <Button {...commands.button(name)} class="square" aria-label={label} title={withKey(label, key)}>
      <Icon name={name} />
    </Button>
  );
}

interface ToolbarProps {
  bench: Workbench;
  pen: Pen;
  commands: Commands;
  afterChoice(): void;
}

/** The everyday blocks, the tools, and the pack's world. */
export function Toolbar({ bench, pen, commands, afterChoice }: ToolbarProps): VNode {
  const { themeAssets } = useApp();
  const { blocks, defaultTheme } = pen.editor;
  const world = bench.work.pack.theme ?? defaultTheme;

  function option(face: VNode, name: string, key: string | undefined, isOn: boolean, choose: () => void): VNode {
    const onClick = (): void => {
      choose();
      afterChoice();
    };
    return (
      <Button
        role="radio"
        class="square"
        aria-checked={isOn}
        aria-label={name}
        title={withKey(name, key)}
        onClick={onClick}
      >
        {face}
      </Button>
    );
  }

  const everyday = blocks.filter(({ isEveryday }) => isEveryday);
  // The last place is for whichever other block is in hand.
  const shown = pen.block.isEveryday ? everyday : everyday.with(-1, pen.block);
  return (
    <div class="toolbar">
      <div role="radiogroup" aria-label={t('Blocks')}>
        {shown.map((block) =>
          option(<BlockIcon block={block} />, nameOf(block), block.signs?.[0].trim(), block === pen.block, () =>
            pen.take(block.char),
          ),
        )}
      </div>
      {everyday.length < blocks.length && iconButton(commands, 'palette', t('All blocks'), namesFor('palette')[0])}
      <div role="radiogroup" class="tools" aria-label={t('Tools')}>
        {TOOLS.map(({ tool, name, code }) =>
          option(<Icon name={tool} />, t(name), keyLabel(code), tool === pen.tool.value, () => pen.choose(tool)),
        )}
      </div>
      <Button {...commands.button('world')} class="world" title={t('Choose the pack’s world')}>
        <span>{t('World: {name}', { name: worldName(themeAssets.themeNamed(world), world) })}</span>
      </Button>
    </div>
  );
}

/** What is in hand, a line of help, and the controls that belong to the tool. */
export function ToolOptions({ pen, zoom, commands }: { pen: Pen; zoom: Zoom; commands: Commands }): VNode {
  const { tool, name } = TOOLS.find((entry) => entry.tool === pen.tool.value) ?? TOOLS[0];
  const { block } = pen;
  const help = tool !== 'select' && block.help ? t(block.help) : '';
  const density = t('{value, number, percent}', { value: pen.density.value });
  const button = (command: CommandName, label: string, key: string, title = label): VNode => (
    <Button {...commands.button(command)} label={label} aria-label={title} title={withKey(title, key)} />
  );
  const shift = (arrow: string): string => `⇧${arrow}`;
  return (
    <div class="tool-options">
      <p class="in-hand" role="status" title={help}>
        {tool === 'select' ? (
          <strong>{pen.selection ? t('Selection') : t('Whole board')}</strong>
        ) : (
          <>
            <strong>{nameOf(block)}</strong> · {t(name)}
          </>
        )}
        <small>{help}</small>
      </p>
      {tool === 'scatter' && (
        <>
          <span class="figure" aria-hidden="true">
            {density}
          </span>
          <RangeInput
            label={t('Density')}
            text={density}
            min={0.05}
            max={0.95}
            step={0.05}
            value={pen.density.value}
            onChange={(value) => Object.assign(pen.density, { value })}
          />
        </>
      )}
      {tool === 'select' && (
        <>
          {button('cutRegion', t('Cut'), chordLabel('X'), t('Cut the selection'))}
          {button('copyRegion', t('Copy'), chordLabel('C'), t('Copy the selection'))}
          {button('pasteRegion', t('Paste'), chordLabel('V'), t('Paste at the cursor'))}
          {button('mirror', t('Mirror'), namesFor('mirror')[0], t('Mirror left to right'))}
          {button('flip', t('Flip'), namesFor('flip')[0], t('Flip upside down'))}
          {iconButton(commands, 'shiftLeft', t('Shift left'), shift('←'))}
          {iconButton(commands, 'shiftUp', t('Shift up'), shift('↑'))}
          {iconButton(commands, 'shiftDown', t('Shift down'), shift('↓'))}
          {iconButton(commands, 'shiftRight', t('Shift right'), shift('→'))}
        </>
      )}
      {zoom.isNeeded && (
        <div class="zoom">
          {iconButton(commands, 'zoomOut', t('Zoom out'), '−')}
          {iconButton(commands, 'zoomIn', t('Zoom in'), '+')}
        </div>
      )}
    </div>
  );
}
