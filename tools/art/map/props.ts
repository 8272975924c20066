// The small things that stand about on the map's islands.
import { at, type Brush, type Drawing, type Finish, fill, form, glow, line, rod } from '../kit/brush.ts';
import { times } from '../kit/chance.ts';
import { CREAM, fade, INK, lit, shaded, toned } from '../kit/colour.ts';
import { cloud, clump } from '../kit/scenery.ts';
import {
  blade,
  box,
  oval,
  type Point,
  pebble,
  polygon,
  ring,
  rounded,
  type Shape,
  sparkle,
  union,
  without,
} from '../kit/shapes.ts';
import type { Prop } from './island.ts';

export const TIMBER = '#9a5f38';
export const LAMPLIGHT = '#ffd866';

/** `form`, with the heavier outline of the map. */
export function solid(brush: Brush, shape: Shape, colour: string, finish: Finish = {}): void {
  form(brush, shape, colour, { depth: 6, shine: 2, outline: 2.1, ...finish });
}

export function shadow(brush: Brush, across: number): void {
  fill(brush, oval(across * 0.08, 0, across, Math.min(17, across * 0.28)), fade(INK, 0.24));
}

/** Lit from within, with its sill at `y`. */
export function archedWindow(brush: Brush, x: number, y: number, width: number, height: number): void {
  glow(brush, x, y - height / 2, height * 1.1, LAMPLIGHT, 0.35);
  solid(brush, box(x - width / 2, y - height, width, height, [width / 2, width / 2, 1, 1]), LAMPLIGHT, {
    depth: 2,
    outline: 1.8,
  });
  line(brush, `M${x} ${y}v${-height}M${x - width / 2} ${y - height * 0.45}h${width}`, INK, 1.5);
}

/** One of the game's own things. */
export function fromCell(draw: Drawing): Prop {
  return (brush) => {
    shadow(brush, 17);
    at(brush, { x: -21, y: -39, scale: 0.42 }, draw);
  };
}

export function pond(colour: string, bank: string): Prop {
  return (brush) => {
    const water = union(oval(-18, -3, 66, 26), oval(28, 8, 56, 22));
    line(brush, water, bank, 13);
    form(brush, water, colour, { depth: -7, shine: 0, outline: 1.8, ink: shaded(bank, 0.6) });
    line(brush, 'M-52 0h26M-8-10h34M18 14h36M-22 10h14', lit(colour, 0.65), 3);
  };
}

export function tuft(colour: string): Prop {
  return (brush) => {
    for (const lean of [-7, 0, 7])
      fill(brush, blade([lean / 2, 0], [lean * 1.2, Math.abs(lean) / 2 - 14], 3.4), colour);
  };
}

export const flower: Prop = (brush, chance) => {
  line(brush, 'M0 0V-9', '#2c7a45', 2);
  const petals = union(...ring(0, -12, 5, () => 4).map(([x, y]) => oval(x, y, 3.2)));
  form(brush, petals, chance.pick([CREAM, '#ffb3d1']), { depth: 0, outline: 0.9 });
  fill(brush, oval(0, -12, 2.3), '#f5a623');
};

export function rock(colour: string, size = 9): Prop {
  return (brush, chance) => {
    shadow(brush, size * 1.3);
    solid(brush, pebble(0, -size * 0.55, size, chance), colour, { depth: size / 3, outline: 1.6 });
  };
}

export function glint(colour: string): Prop {
  return (brush) => {
    glow(brush, 0, -4, 14, colour, 0.5);
    fill(brush, sparkle(0, -4, 8), lit(colour, 0.6));
  };
}

export const mushroom: Prop = (brush) => {
  shadow(brush, 14);
  solid(brush, box(-5, -16, 10, 17, 4), CREAM, { depth: 3, outline: 1.7 });
  solid(brush, 'M-17-13C-17-34 17-34 17-13Q0-9-17-13Z', '#f0603c', { depth: 3, outline: 1.7 });
  for (const [x, y] of [
    [-8, -19],
    [2, -24],
    [9, -17],
  ])
    fill(brush, oval(x, y, 2.8), CREAM);
};

export function bush(colour: string, size = 26): Prop {
  return (brush, chance) => {
    const crown = clump(0, -size * 0.6, size, chance);
    const markings = (): void =>
      fill(brush, clump(-size * 0.22, -size * 0.88, size * 0.62, chance), fade(lit(colour, 0.35), 0.55));
    solid(brush, crown, colour, { depth: size / 4, markings });
  };
}

export function tree(colour: string): Prop {
  return (brush, chance) => {
    shadow(brush, 32);
    solid(brush, 'M-11 1Q-5-14-6-44H6Q5-14 11 1Z', TIMBER, { depth: 5 });
    at(brush, { y: -38 }, () => bush(colour, 40)(brush, chance));
  };
}

export const snowyPine: Prop = (brush) => {
  shadow(brush, 28);
  solid(brush, box(-5, -16, 10, 17, 2), TIMBER, { depth: 3 });
  for (const [y, half] of [
    [-12, 32],
    [-36, 25],
    [-58, 18],
  ]) {
    const snow = `M-40 ${y - 60}V${y - 17}${'q5 9 10 0'.repeat(8)}V${y - 60}Z`;
    const markings = (): void => fill(brush, snow, '#eef5ff');
    solid(
      brush,
      rounded(
        [
          [0, y - 44],
          [half + 4, y],
          [-half - 4, y],
        ],
        0.12,
      ),
      '#24705f',
      { markings },
    );
  }
};

export const cactus: Prop = (brush) => {
  shadow(brush, 20);
  const arms = [box(-25, -50, 12, 28, 6), box(-25, -32, 24, 11, 5), box(13, -60, 12, 30, 6), box(2, -41, 23, 11, 5)];
  solid(brush, union(box(-8, -72, 17, 73, [9, 9, 2, 2]), ...arms), '#4aa866', { depth: 4 });
  line(brush, 'M0-62V-6', '#2f7d52', 1.6);
};

export const cutStones: Prop = (brush, chance) => {
  shadow(brush, 46);
  for (const [x, y] of [
    [-40, -25],
    [1, -25],
    [-22, -51],
  ])
    solid(brush, box(x, y, 39, 25, 4), toned('#f0d8b4', chance.within(0.1)));
};

export const powderKeg: Prop = (brush) => {
  shadow(brush, 21);
  const markings = (): void => line(brush, 'M-22-9Q0-4 22-9M-22-34Q0-29 22-34', '#4b4560', 4.5);
  solid(brush, 'M-14 0Q-23-20-14-41H14Q23-20 14 0Q0 4-14 0Z', '#c2683a', { markings });
  solid(brush, oval(0, -41, 14, 4), '#e0955a', { depth: 0, outline: 1.6 });
  fill(brush, 'M0-28Q9-18 4-13Q0-10-4-13Q-8-18 0-28Z', LAMPLIGHT);
};

export function coral(colour: string): Prop {
  return (brush) => {
    shadow(brush, 20);
    rod(brush, 'M0 0V-44M0-10Q-20-14-20-38M-17-22L-30-27M0-18Q18-20 19-46M16-29L29-35M0-32L-8-50', colour, 7);
  };
}

export const kelp: Prop = (brush, chance) => {
  shadow(brush, 20);
  for (const lean of [-1, 1, 0])
    solid(
      brush,
      blade([lean * 8, 0], [lean * 22, -chance.between(70, 110)], 15, chance.within(20)),
      lean ? '#1f9270' : '#39b97c',
      { depth: 4 },
    );
};

export const starfish: Prop = (brush, chance) => {
  const arms = ring(0, 0, 10, (i) => (i % 2 ? 5 : 14), chance.between(0, 1)).map(([x, y]): Point => [x, y * 0.7]);
  form(brush, rounded(arms, 0.25), '#ff9a62', { depth: 1.5 });
};

export const airBubbles: Prop = (brush, chance) => {
  for (const i of times(4, (i) => i)) {
    const bubble = oval(chance.within(13), -i * 27, 4 + i * 2);
    fill(brush, bubble, fade('#c9f5ff', 0.25));
    line(brush, bubble, fade('#c9f5ff', 0.8), 1.6);
  }
};

export function crystals(colour: string): Prop {
  return (brush, chance) => {
    glow(brush, 0, -26, 58, colour, 0.3);
    shadow(brush, 28);
    for (const [degrees, long] of [
      [-42, 36],
      [40, 40],
      [-19, 54],
      [17, 50],
      [0, 72],
    ]) {
      const tip = -long * chance.between(0.9, 1.1);
      at(brush, { x: degrees / 4, degrees }, () => {
        const markings = (): void =>
          fill(
            brush,
            polygon([
              [0, 4],
              [-1, tip],
              [-12, tip + 12],
              [-9, 4],
            ]),
            fade('#ffffff', 0.35),
          );
        solid(
          brush,
          polygon([
            [-6, 2],
            [-9, tip + 13],
            [0, tip],
            [9, tip + 13],
            [6, 2],
          ]),
          colour,
          { depth: 4, outline: 1.3, markings },
        );
      });
    }
  };
}

/** About its axle. */
export function cog(colour: string, size: number): Prop {
  return (brush, chance) => {
    const teeth = ring(0, 0, 40, (i) => (i % 4 < 2 ? size : size * 0.78), chance.between(0, 1));
    const holes = ring(0, 0, 5, () => size * 0.45).map(([x, y]) => oval(x, y, size * 0.15));
    solid(brush, without(rounded(teeth, 0.2), ...holes), colour, { depth: 3, outline: 1.8 });
    solid(brush, oval(0, 0, size * 0.14), shaded(colour, 0.3), { depth: 0, outline: 1.4 });
  };
}

export const puff: Prop = (brush, chance) =>
  solid(brush, cloud(0, 0, 150, chance), '#fbf8ff', { depth: 7, ink: '#6b6aa8', outline: 1.6 });

export const lampPost: Prop = (brush) => {
  shadow(brush, 13);
  glow(brush, 0, -62, 46, LAMPLIGHT, 0.55);
  rod(brush, 'M0 0V-52M-6 0H6', '#4b4560', 4);
  solid(brush, 'M-9-72H9L6-52H-6Z', LAMPLIGHT, { depth: 0, outline: 1.7 });
  solid(brush, 'M-12-72L0-82L12-72Z', '#4b4560', { depth: 0, outline: 1.5 });
};

export function house(wall: string, roof: string): Prop {
  return (brush) => {
    shadow(brush, 52);
    solid(brush, box(16, -98, 13, 34, 2), '#a8604e', { depth: 4 });
    solid(brush, 'M-38 0V-54L0-86L38-54V0Z', wall, { depth: 7 });
    solid(brush, 'M-50-50L0-98L50-50L41-43L0-80L-41-43Z', roof, { depth: 4 });
    solid(brush, box(-26, -32, 20, 32, [10, 10, 0, 0]), TIMBER, { depth: 3, outline: 1.7 });
    archedWindow(brush, 16, -16, 17, 22);
    archedWindow(brush, 0, -48, 12, 15);
  };
}
