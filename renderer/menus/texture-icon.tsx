import type { CSSProperties, VNode } from 'preact';
import type { RequiredTexture, TextureName } from '../../shared/asset-names.ts';
import { useApp } from '../app.ts';
import { scaleSharply } from '../graphics/canvas.ts';
import type { Pictures } from '../graphics/pictures.ts';
import { Painting } from '../ui/painting.tsx';

/** Small pictures are enlarged to this beforehand, which keeps pixel art sharp. */
const LEAST_SIDE = 120;

interface Props {
  name: RequiredTexture;
  /** If the theme has this animation, its middle frame is shown instead. */
  pose?: TextureName;
  style?: CSSProperties;
  /** In place of those in use. */
  pictures?: Pictures;
}

/** A texture as a piece of the page. */
export function TextureIcon({ name, pose, style, pictures }: Props): VNode {
  const app = useApp();
  const all = pictures ?? app.pictures.value;
  const frames = pose && all[pose];
  const frame = frames ? frames[frames.length >> 1] : all[name][0];
  return (
    <span class="picture" aria-hidden="true" style={style}>
      <Painting paint={() => scaleSharply(frame, Math.max(LEAST_SIDE, frame.height))} inputs={[frame]} />
    </span>
  );
}
