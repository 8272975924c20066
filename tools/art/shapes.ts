/** Whether a point is inside. Pixels are tested at their centres, so the middle of a tile is (20, 20). */
export type Shape = (x: number, y: number) => boolean;
export type Point = readonly [x: number, y: number];

export const everywhere: Shape = () => true;

export function box(left: number, top: number, width: number, height: number): Shape {
  return (x, y) => x >= left && x < left + width && y >= top && y < top + height;
}

export function oval(centreX: number, centreY: number, radiusX: number, radiusY = radiusX): Shape {
  return (x, y) => Math.hypot((x - centreX) / radiusX, (y - centreY) / radiusY) <= 1;
}

/** Corners are listed flat: x, y, x, y... */
export function polygon(...corners: number[]): Shape {
  return (x, y) => {
    let inside = false;
    for (let i = 0; i < corners.length; i += 2) {
      const [x1, y1] = [corners[i], corners[i + 1]];
      const [x2, y2] = [corners[(i + 2) % corners.length], corners[(i + 3) % corners.length]];
      if (y1 > y !== y2 > y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1)) inside = !inside;
    }
    return inside;
  };
}

export function union(...shapes: Shape[]): Shape {
  return (x, y) => shapes.some((shape) => shape(x, y));
}

export function overlap(first: Shape, second: Shape): Shape {
  return (x, y) => first(x, y) && second(x, y);
}

export function without(shape: Shape, hole: Shape): Shape {
  return (x, y) => shape(x, y) && !hole(x, y);
}

export function moved(shape: Shape, right: number, down: number): Shape {
  return (x, y) => shape(x - right, y - down);
}

/** The shape and every pixel that shares a side with it. */
export function grown(shape: Shape): Shape {
  return union(shape, moved(shape, 1, 0), moved(shape, -1, 0), moved(shape, 0, 1), moved(shape, 0, -1));
}
