import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { boardOfRows } from '../../shared/caves/heartlight/engine.ts';
import { useApp } from '../app.ts';
import { Thumbnail } from '../caves/view/thumbnail.tsx';

export function LevelThumbnail({ rows, rems }: { rows: string[]; rems: number }): VNode {
  return <Thumbnail pictures={useApp().pictures.value} board={useMemo(() => boardOfRows(rows), [rows])} rems={rems} />;
}
