import type { VNode } from 'preact';
import { useApp } from '../app.ts';
import { chordLabel, keyLabel } from '../input/key-names.ts';
import { Button, RangeInput } from '../ui/controls.tsx';
import { t } from '../ui/words.ts';
import { BlockIcon, nameOf } from './blocks.tsx';
import type { CommandName, Commands } from './commands.ts';
import { Icon, iconButton, withKey } from './icons.tsx';
import { type Pen, TOOLS } from './pen.ts';
import { namesFor } from './shortcuts.ts';
import type { Workbench } from './workbench.ts';
import { worldName } from './world-dialog.tsx';
import type { Zoom } from './zoom.ts';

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
