// Finding a picture's background, its subject and its cells. It uses nothing of the page, so plain tests cover it.

/** As in `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Rgb = [red: number, green: number, blue: number];

/** Up to this size a picture is taken for pixel art, whose colours are exact. A photo's vary. */
const LARGEST_EXACT = 256;
const TOLERANCE = { exact: 8, photo: 40 };
/** The share of the border that has to be of one colour. A portrait's shoulders may take some of it. */
const PLAIN_SHARE = 0.6;
const SMALLEST_CELL = 8;
const LARGEST_CELL = 256;

function borderOf({ width, height }: Pixels): number[] {
  const across = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]);
  const down = Array.from({ length: height }, (_, y) => [y * width, y * width + width - 1]);
  return [...across, ...down].flat();
}

function matcher({ width, height, data }: Pixels, [red, green, blue]: Rgb): (at: number) => boolean {
  const most = Math.max(width, height) > LARGEST_EXACT ? TOLERANCE.photo : TOLERANCE.exact;
  return (at) =>
    data[4 * at + 3] > 0 &&
    Math.abs(data[4 * at] - red) <= most &&
    Math.abs(data[4 * at + 1] - green) <= most &&
    Math.abs(data[4 * at + 2] - blue) <= most;
}

/** The middle colour of the border, and whether most of the border has it. */
export function backgroundOf(pixels: Pixels): { colour: Rgb; isPlain: boolean } {
  const border = borderOf(pixels);
  const median = (channel: number): number =>
    Uint8Array.from(border, (at) => pixels.data[4 * at + channel]).sort()[border.length >> 1];
  const colour: Rgb = [median(0), median(1), median(2)];
  return { colour, isPlain: border.filter(matcher(pixels, colour)).length >= PLAIN_SHARE * border.length };
}

/** Clears what has this colour and is joined to the border, so that the whites of the eyes stay. */
export function clearBackground(pixels: Pixels, colour: Rgb): void {
  const { width, height, data } = pixels;
  const matches = matcher(pixels, colour);
  const cleared: number[] = [];
  const visit = (at: number): void => {
    if (!matches(at)) return;
    data[4 * at + 3] = 0;
    cleared.push(at);
  };
  for (const at of borderOf(pixels)) visit(at);
  for (let at = cleared.pop(); at !== undefined; at = cleared.pop()) {
    if (at % width > 0) visit(at - 1);
    if (at % width < width - 1) visit(at + 1);
    if (at >= width) visit(at - width);
    if (at < width * (height - 1)) visit(at + width);
  }
}

function isSolid({ width, data }: Pixels, x: number, y: number): boolean {
  return data[4 * (y * width + x) + 3] > 32;
}

export function hasClearBorder(pixels: Pixels): boolean {
  const border = borderOf(pixels);
  return border.filter((at) => pixels.data[4 * at + 3] === 0).length > border.length / 4;
}

/** The box round all that is not clear. Undefined if nothing is left. */
export function subjectOf(pixels: Pixels): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      if (!isSolid(pixels, x, y)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The side of its cells, if it looks like a strip or a sprite sheet. `pixels` has had its background cleared. */
export function guessCell(pixels: Pixels): number | undefined {
  const { width, height } = pixels;
  if (height <= LARGEST_CELL && width % height === 0 && width >= 3 * height) return height;
  for (let side = SMALLEST_CELL; side <= Math.min(width, height, LARGEST_CELL); side++)
    if (width % side === 0 && height % side === 0 && isGrid(pixels, side)) return side;
  return undefined;
}

/** Whether several cells of this size have something in their middle, and little crosses from one cell to the next. */
function isGrid(pixels: Pixels, side: number): boolean {
  let [filled, crossings] = [0, 0];
  for (let top = 0; top < pixels.height; top += side) {
    for (let left = 0; left < pixels.width; left += side) {
      filled += Number(isSolid(pixels, left + (side >> 1), top + (side >> 1)));
      for (let along = 0; along < side; along++) {
        if (left > 0 && isSolid(pixels, left, top + along) && isSolid(pixels, left - 1, top + along)) crossings++;
        if (top > 0 && isSolid(pixels, left + along, top) && isSolid(pixels, left + along, top - 1)) crossings++;
      }
    }
  }
  return filled >= 4 && crossings <= 0.1 * filled * side;
}
