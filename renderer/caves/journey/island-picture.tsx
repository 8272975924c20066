import type { VNode } from 'preact';
import { createContext } from '../../graphics/canvas.ts';
import type { Pictures } from '../../graphics/pictures.ts';
import { paintBackdrop } from '../../graphics/scenery.ts';
import { Painting } from '../../ui/painting.tsx';
import type { World } from './worlds.ts';

const FILES = import.meta.glob<string>('../../art/islands/*.png', { eager: true, import: 'default' });

/** It loads only as it nears the window. */
export function IslandPicture({ world }: { world: World }): VNode {
  return <img alt="" draggable={false} loading="lazy" src={FILES[`../../art/islands/${world.id}.png`]} />;
}

export function Emblem({ world }: { world: World }): VNode {
  return <img alt="" draggable={false} src={FILES[`../../art/islands/${world.id}-emblem.png`]} />;
}

/** A look's backdrop. It keeps what it has painted when it is given no pictures. */
export function Sky({ pictures }: { pictures: Pictures | undefined }): VNode {
  function paint(): HTMLCanvasElement | undefined {
    if (!pictures) return undefined;
    const brush = createContext(750, 450, { opaque: true });
    paintBackdrop(brush, pictures);
    return brush.canvas;
  }
  return <Painting class="sky" paint={paint} inputs={[pictures && (pictures.Backdrop ?? pictures.Empty)[0]]} />;
}
