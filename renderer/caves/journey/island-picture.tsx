import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useApp } from '../../app.ts';
import { createContext } from '../../graphics/canvas.ts';
import { paintBackdrop } from '../../graphics/scenery.ts';
import { useLoaded } from '../../ui/hooks.ts';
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

/** The backdrop of a pack with this theme. It loads once it `isWanted`, and then stays. */
export function Sky({ theme, isWanted = true }: { theme: string | undefined; isWanted?: boolean }): VNode {
  const app = useApp();
  const wasWanted = useRef(false);
  wasWanted.current ||= isWanted;
  const pictures = useLoaded(
    async () => (wasWanted.current ? app.themeAssets.backdropFor(theme) : undefined),
    [theme, wasWanted.current, app.theme.value, app.library.value],
  );
  function paint(): HTMLCanvasElement | undefined {
    if (!pictures) return undefined;
    const brush = createContext(750, 450, { opaque: true });
    paintBackdrop(brush, pictures);
    return brush.canvas;
  }
  return <Painting class="sky" paint={paint} inputs={[pictures && (pictures.Backdrop ?? pictures.Empty)[0]]} />;
}
