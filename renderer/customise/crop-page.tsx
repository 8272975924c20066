import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useApp } from '../app.ts';
import { FRAME_MS } from '../graphics/pictures.ts';
import { Button, RangeInput, Toggle } from '../ui/controls.tsx';
import { Page } from '../ui/page.tsx';
import { Painting } from '../ui/painting.tsx';
import { useScreen } from '../ui/screen.tsx';
import { t } from '../ui/words.ts';
import { changeSlot } from './changes.ts';
import { Cropper } from './cropper.tsx';
import { type Cut, firstCut, framesFor, isWideSlot, pngOf, type Source, sheetOf } from './cut-out.ts';
import type { Box } from './pixels.ts';
import { SheetPicker, smallestCell } from './sheet-picker.tsx';
import { paintScene } from './slot-picture.tsx';
import { PICTURE_SLOTS, type PictureSlot } from './slots.ts';

/** How far a button moves the crop, as a share of its side, and how much it zooms. */
const STEP = 0.06;
const ZOOM = 1.15;

interface Props {
  source: Source;
  slot: PictureSlot;
  onUsed?(isSheet: boolean): void;
}

/** The one step between a picture and a texture. */
export function CropPage({ source, slot, onUsed }: Props): VNode {
  const app = useApp();
  const screen = useScreen();
  const isSaving = useRef(false);
  // For Undo. Moves of the crop that follow one another make one step.
  const [steps, setSteps] = useState<{ cut: Cut; isMove?: boolean }[]>(() => [{ cut: firstCut(source, slot) }]);
  const { cut } = steps[steps.length - 1];
  const { crop, sheet } = cut;
  const [{ width, height }] = source.frames;
  // It would cover the preview.
  useLayoutEffect(() => app.notices.withdraw('slot'), []);
  const frames = useMemo(() => framesFor(source, slot, cut), [cut]);
  const change = (changes: Partial<Cut>, isMove = false): void =>
    setSteps((all) => [
      ...(isMove && all.at(-1)?.isMove ? all.slice(0, -1) : all),
      { cut: { ...cut, ...changes }, isMove },
    ]);

  /** Keeps some of the picture in the crop. */
  function moveTo(box: Box): void {
    const scale = Math.min(Math.max(box.width, 4), 3 * Math.max(width, height)) / box.width;
    const within = (start: number, side: number, most: number): number =>
      Math.min(Math.max(start + side / 2, 0), most) - (side * scale) / 2;
    const [x, y] = [within(box.x, box.width, width), within(box.y, box.height, height)];
    change({ crop: { x, y, width: box.width * scale, height: box.height * scale } }, true);
  }

  function nudge(sign: string, label: string, across: number, down: number, zoom = 1): VNode {
    const [wide, high] = [crop.width / zoom, crop.height / zoom];
    const x = crop.x + (crop.width - wide) / 2 - across * STEP * wide;
    const y = crop.y + (crop.height - high) / 2 - down * STEP * high;
    return (
      <Button
        label={sign}
        aria-label={label}
        title={label}
        onClick={() => moveTo({ x, y, width: wide, height: high })}
      />
    );
  }

  async function save(): Promise<void> {
    if (isSaving.current) return;
    isSaving.current = true;
    const worked = await changeSlot(app, { folder: 'textures', name: slot }, await pngOf(slot, frames)).finally(() => {
      isSaving.current = false;
    });
    if (worked) screen.close(() => onUsed?.(sheet !== undefined));
  }

  const sides = { min: smallestCell(source), max: Math.min(width, height), step: 1 };
  const firstSheet = (): Cut['sheet'] =>
    firstCut(source, slot).sheet ?? sheetOf(source, Math.min(sides.max, Math.max(sides.min, 32)));
  const canBeSheet = source.frames.length === 1 && !isWideSlot(slot);
  return (
    <Page title={t(PICTURE_SLOTS[slot])} class="crop-page">
      <div class="card cutting">
        <div class="cutting-room">
          {sheet ? (
            <SheetPicker source={source} sheet={sheet} onChange={(sheet) => change({ sheet })} />
          ) : (
            <Cropper picture={source.frames[0]} crop={crop} isRound={cut.isRound} onChange={moveTo} />
          )}
        </div>
        {sheet ? (
          <div class="setting">
            <span>{t('Cells of {side} pixels', { side: sheet.side })}</span>
            <RangeInput
              label={t('Cell size')}
              {...sides}
              value={sheet.side}
              onChange={(side) => change({ sheet: sheetOf(source, side) }, true)}
            />
          </div>
        ) : (
          <div class="buttons">
            {nudge('←', t('Move left'), -1, 0)}
            {nudge('↑', t('Move up'), 0, -1)}
            {nudge('↓', t('Move down'), 0, 1)}
            {nudge('→', t('Move right'), 1, 0)}
            {nudge('−', t('Zoom out'), 0, 0, 1 / ZOOM)}
            {nudge('+', t('Zoom in'), 0, 0, ZOOM)}
          </div>
        )}
        <small>
          {sheet
            ? t('Click a cell, or each frame of an animation.')
            : t('Drag the picture to move it. Scroll or pinch to zoom.')}
        </small>
      </div>
      <div class="card options">
        <Preview slot={slot} frames={frames} />
        <Toggle label={t('Cut it round')} value={cut.isRound} onChange={(isRound) => change({ isRound })} />
        <Toggle
          label={t('Take out the background')}
          value={cut.isCleared}
          onChange={(isCleared) => change({ isCleared })}
        />
        <Toggle label={t('Flip it')} value={cut.isFlipped} onChange={(isFlipped) => change({ isFlipped })} />
        {canBeSheet && (
          <Toggle
            label={t('It is a sprite sheet')}
            value={sheet !== undefined}
            onChange={(isOn) => change({ sheet: isOn ? firstSheet() : undefined, isRound: false })}
          />
        )}
        <div class="buttons">
          <Button
            label={t('Undo')}
            aria-disabled={steps.length === 1}
            onClick={() => setSteps(steps.slice(0, Math.max(1, steps.length - 1)))}
          />
          <Button label={t('Use it')} class="primary" data-first-focus disabled={frames.length === 0} onClick={save} />
        </div>
      </div>
    </Page>
  );
}

function Preview({ slot, frames }: { slot: PictureSlot; frames: HTMLCanvasElement[] }): VNode {
  const { pictures, reducedMotion } = useApp();
  const beat = useSignal(0);
  const moves = frames.length > 1 && !reducedMotion.value;
  useLayoutEffect(() => {
    const timer = moves ? setInterval(() => beat.value++, FRAME_MS) : undefined;
    return () => clearInterval(timer);
  }, [moves]);
  const [all, frame] = [pictures.value, frames.at(beat.value % frames.length)];
  return <Painting class="scene" paint={() => paintScene(all, slot, frame)} inputs={[all, frame]} />;
}
