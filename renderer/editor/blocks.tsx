// How the editor shows and names blocks, and the dialog that has them all.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Block } from '../../shared/caves/editing/level-editor.ts';
import { useApp } from '../app.ts';
import { paintCanvas } from '../graphics/canvas.ts';
import { CloseButton, Dialog } from '../ui/dialog.tsx';
import { Painting } from '../ui/painting.tsx';
import { devicePixelsOf } from '../ui/rems.ts';
import { t } from '../ui/words.ts';
import { paintBadge, painterFor } from './board-canvas.ts';

const ICON_REMS = 1.75;

export function nameOf({ name, variant }: Block): string {
  if (variant === undefined) return t(name);
  return t('{name}, {variant}', { name: t(name), variant: typeof variant === 'number' ? variant : t(variant) });
}

/** A block as it looks on the board. */
export function BlockIcon({ block }: { block: Block }): VNode {
  const [pictures, size] = [useApp().pictures.value, Math.ceil(devicePixelsOf(ICON_REMS))];
  function paint(): HTMLCanvasElement {
    return paintCanvas(size, size, (brush) => {
      painterFor(pictures, size).paint(brush, { columns: 1, rows: 1, looks: [block.look] });
      if (block.badge) brush.drawImage(paintBadge(block.badge, size), 0, 0);
    });
  }
  return (
    <span class="picture block-icon" aria-hidden="true">
      <Painting paint={paint} inputs={[pictures, size, block]} />
    </span>
  );
}

interface PaletteProps {
  title: string;
  blocks: readonly Block[];
  chosen: Block;
  choose(char: string): void;
}

export function PaletteDialog({ title, blocks, chosen, choose }: PaletteProps): VNode {
  const [shown, show] = useState(chosen);
  const headings = [...new Set(blocks.flatMap(({ group }) => group ?? []))];
  const groups = [
    { heading: t('Everyday // blocks'), members: blocks.filter(({ isEveryday }) => isEveryday) },
    ...headings.map((heading) => ({ heading: t(heading), members: blocks.filter(({ group }) => group === heading) })),
  ];
  return (
    <Dialog title={title} class="question palette">
      <div class="groups">
        {groups.map(({ heading, members }) => (
          <div key={heading} role="group" aria-label={heading}>
            <h3>{heading}</h3>
            {members.map((block) => (
              <CloseButton
                key={block.char}
                aria-label={nameOf(block)}
                aria-pressed={block === chosen}
                data-first-focus={block === chosen}
                onFocus={() => show(block)}
                onPointerMove={() => show(block)}
                onClosed={() => choose(block.char)}
              >
                <BlockIcon block={block} />
              </CloseButton>
            ))}
          </div>
        ))}
      </div>
      <div class="buttons">
        <p role="status">
          <strong>{nameOf(shown)}</strong>
          <small>{shown.help && t(shown.help)}</small>
        </p>
        <CloseButton label={t('Cancel')} />
      </div>
    </Dialog>
  );
}
