// Switches, tools and machinery.
import { drawHead } from '../hero/head.ts';
import {
  at,
  type Brush,
  type Drawing,
  fill,
  form,
  glow,
  inside,
  layered,
  line,
  loop,
  rod,
  thing,
} from '../kit/brush.ts';
import { times } from '../kit/chance.ts';
import { CREAM, INK, lit } from '../kit/colour.ts';
import { box, oval, polygon, ring, sparkle, star, TURN, union } from '../kit/shapes.ts';
import { rivet } from '../kit/surfaces.ts';
import { bothSides } from './creatures.ts';
import { BRASS, IRON } from './finds.ts';

const DARK = '#2a2444';
const HAZARD = '#ffcf2e';
const ON = '#5df0a8';

function drawCasing(brush: Brush, colour: string): void {
  form(brush, box(3.5, 3.5, 93, 93, 12), colour, { outline: 2.2, depth: 4 });
}

/** A sign over a slider. `share` is where the knob stands, from 0 at the left to 1. */
function slider(colour: string, share: number, sign: Drawing): Drawing {
  return (brush) => {
    drawCasing(brush, colour);
    form(brush, box(12, 10, 76, 52, 8), DARK, { depth: 0, outline: 1 });
    at(brush, { x: 50, y: 36 }, sign);
    rod(brush, 'M23 79H77', DARK, 15);
    if (share) line(brush, `M23 79H${23 + 54 * share}`, ON, 11);
    form(brush, oval(23 + 54 * share, 79, 11.5), '#ffffff', { outline: 1.6 });
  };
}

/** Off, and on. */
function toggle(colour: string, sign: (brush: Brush, isOn: boolean) => void): Drawing[] {
  return [0, 1].map((share) => slider(colour, share, (brush) => sign(brush, share === 1)));
}

const ARROW = 'M-20-6H4V-16L24 0L4 16V6H-20Z';

export const FLY_SWITCH = toggle('#f0812f', (brush, isOn) =>
  at(brush, { degrees: isOn ? 180 : 0 }, () => {
    bothSides(brush, () => fill(brush, union(oval(17, -6, 15, 9, -30), oval(13, 10, 10, 6.5, 30)), CREAM));
    rod(brush, 'M0-8V16', '#ffb02e', 7);
    form(brush, oval(0, -13, 6.5), '#ffb02e', { depth: 0 });
  }),
);

export const WALL_SWITCH = toggle('#c9564a', (brush, isOn) =>
  at(brush, { degrees: isOn ? 90 : 0, scale: isOn ? 0.74 : 1 }, () => {
    fill(brush, box(-11, -15, 22, 30, 3), '#ffb07a');
    line(brush, 'M-11-5H11M-11 5H11M0-5V5', DARK, 2);
    bothSides(brush, () => fill(brush, 'M15-15L33 0L15 15Z', CREAM));
  }),
);

/** By the biters' delay. */
export const BITER_SWITCH = times(4, (delay) =>
  slider('#a465e8', delay / 3, (brush) => {
    fill(brush, oval(-15, 0, 20, 19), '#ffa8d8');
    line(brush, 'M-24 4L-18 11L-12 4L-6 11L0 4L5 9', DARK, 3);
    fill(brush, oval(-9, -7, 3.6), DARK);
    for (const bar of times(4 - delay, (i) => i)) fill(brush, box(10, 12 - bar * 10, 22, 7, 2), CREAM);
  }),
);

export const GRAVITY_SWITCH = toggle('#8f9dff', (brush, isOn) => {
  for (const degrees of [0, 90, 180, 270])
    at(brush, { degrees }, () => fill(brush, 'M-3.500 0V-12H-10L0-24L10-12H3.500V0Z', isOn ? '#ffffff' : '#a49dc9'));
});

export const REPLICATOR_SWITCH = toggle('#1fb5b0', (brush, isOn) => {
  line(brush, oval(-14, 0, 15), CREAM, 5);
  form(brush, oval(14, 0, 17), isOn ? CREAM : '#6a6188', { depth: 0, outline: 1.5, ink: DARK });
});

export const BELT_SWITCH = toggle(HAZARD, (brush, isOn) => {
  line(brush, box(-32, -13, 64, 26, 13), isOn ? CREAM : '#8f88b4', 5);
  for (const x of [-19, 0, 19]) fill(brush, oval(x, 0, 6.5), isOn ? HAZARD : '#8f88b4');
});

export const BELT_TURN_SWITCH = toggle('#b9c2d8', (brush, isOn) =>
  at(brush, { mirrored: !isOn, scale: 1.25 }, () => fill(brush, ARROW, HAZARD)),
);

/** Its top runs to the right, and its underside to the left. */
export const BELT = loop(4, (_, i) => (brush) => {
  fill(brush, box(0, 2, 100, 96), DARK);
  for (const x of [25, 75]) {
    form(brush, oval(x, 68, 18), IRON);
    for (const point of ring(x, 68, 3, () => 10, i / 12)) fill(brush, oval(...point, 3.4), DARK);
  }
  fill(brush, box(0, 86, 100, 12), '#6a6188');
  for (const x of times(4, (n) => n * 50 - 50)) {
    fill(brush, `M${x - 50 + i * 12.5} 8h17l24 19l-24 19h-17l24-19Z`, HAZARD);
    fill(brush, box(x - i * 12.5, 86, 14, 12), DARK);
  }
  rod(brush, 'M-5 4H105M-5 49H105', IRON, 3.4);
  line(brush, 'M-5 98H105', INK, 2.6);
});

/** A funnel above and a spout below. `phase` is undefined while it is off. */
function replicator(phase?: number): Drawing {
  return (brush) => {
    form(brush, 'M28 70H72L80 97H20Z', IRON, { outline: 2 });
    form(brush, 'M5 3H95L76 28H24Z', IRON, { outline: 2 });
    form(brush, box(5, 23, 90, 56, 9), '#1fa5a5', { outline: 2.2, depth: 4 });
    const glass = box(18, 31, 64, 39, 7);
    form(brush, glass, DARK, { depth: 0 });
    inside(brush, glass, () => {
      if (phase !== undefined) glow(brush, 50, 50, 44, ON, 0.7);
      for (const y of times(4, (n) => 8 + n * 20 + ((phase ?? 0) / TURN) * 20))
        line(brush, `M33 ${y}L50 ${y + 11}L67 ${y}`, phase === undefined ? '#6a6188' : '#eafff4', 6);
    });
    for (const x of [11.5, 88.5]) rivet(brush, x, 51, CREAM, 2.6);
  };
}

export const REPLICATOR = replicator();
export const REPLICATOR_ACTIVE = loop(4, replicator);

export const TELEPORTER = loop(4, (_, i) => (brush) => {
  drawCasing(brush, '#43357a');
  form(brush, oval(50, 50, 41), BRASS, { outline: 1.6 });
  const pool = oval(50, 50, 33);
  form(brush, pool, '#2a1a8f', { depth: 0 });
  inside(brush, pool, () => {
    for (const degrees of times(3, (arm) => arm * 120 + i * 30))
      at(brush, { x: 50, y: 50, degrees }, () =>
        fill(brush, 'M0 0C-2-16 18-26 36-8L34-26C10-42-14-18 0 0Z', '#6fe9ff'),
      );
    glow(brush, 50, 50, 22, '#ffffff');
  });
  for (const point of ring(50, 50, 4, () => 51, 1 / 8)) rivet(brush, ...point, '#9ff3ff', 3.6);
});

export const BLADDER_DISPENSER: Drawing = (brush) => {
  form(brush, oval(50, 21, 17), '#bff3ff', { ink: '#1f5f8f' });
  line(brush, 'M40 18Q42 11 49 10', '#ffffff', 3.4);
  form(brush, 'M26 24H74L64 44H36Z', BRASS, { outline: 2 });
  form(brush, box(5, 41, 90, 56, 9), '#4d7fb5', { outline: 2.2, depth: 4 });
  form(brush, oval(50, 69, 19), CREAM, { depth: 0, outline: 2 });
  line(brush, 'M50 71L60 59', '#ff4463', 4);
  for (const x of [16, 84]) for (const y of [53, 85]) rivet(brush, x, y, '#dbe6f7');
};

function drawPot(brush: Brush, phase: number): void {
  bothSides(brush, () => {
    rod(brush, 'M22 36L28 43', '#554974', 7);
    rod(brush, oval(39, 10, 6), BRASS, 3);
  });
  form(brush, 'M-32-4C-48 22-30 42 0 42C30 42 48 22 32-4Z', '#c9733c', { depth: 7 });
  form(brush, box(-39, -10, 78, 12, 6), '#f0a05f');
  for (const [n, x] of [-22, 24].entries())
    form(brush, oval(x, -13, 6 + 2 * Math.sin(phase + n * 3)), ON, { depth: 1.5, outline: 1 });
  line(brush, 'M-27 12Q-27 24-18 30', '#ffffff80', 3.6);
}

export const POT = thing((brush) => {
  rod(brush, 'M0-4L17-41', '#d9a05b', 7);
  form(brush, oval(0, -10, 30, 9), ON);
  drawPot(brush, 0);
});

export const POT_WITH_PLAYER = loop(4, (phase) =>
  thing((brush) => {
    at(brush, { x: -4, y: -13, scale: 0.86, degrees: 5 * Math.sin(phase) }, () => drawHead(brush, { eyes: 'happy' }));
    const top = 29 + 6 * Math.cos(phase);
    rod(brush, `M${24 - 5 * Math.cos(phase)} 0L${top}-36`, '#d9a05b', 5);
    form(brush, oval(top - 1, -24, 5), '#554974', { depth: 1.4 });
    at(brush, { y: 13, scale: 0.78 }, () => drawPot(brush, phase));
  }),
);

function drawHammer(brush: Brush): void {
  form(brush, 'M-4 14H4V34L0 45L-4 34Z', '#e6ecff', { depth: 1.5 });
  rod(brush, 'M-29-34H29', IRON, 9);
  form(brush, box(-9, 6, 18, 14, 3), IRON);
  form(brush, box(-16, -42, 32, 52, [9, 9, 5, 5]), HAZARD, {
    depth: 5,
    markings: () => line(brush, 'M-20-4L20-20M-20 8L20-8', DARK, 5),
  });
}

export const HAMMER = thing(drawHammer, { degrees: 18 });
export const HAMMER_ACTIVE = loop(2, (_, i) =>
  layered(thing(drawHammer, { y: 50 + i * 4, degrees: i * 4 - 2 }), (brush) => {
    for (const side of [-1, 1]) fill(brush, sparkle(50 + side * (17 + i * 12), 88 - i * 9, 11), '#fff2a8');
  }),
);

/** Nose to the right. */
function drawRocket(brush: Brush): void {
  for (const side of [-1, 1]) form(brush, `M-6 ${side * 10}L-24 ${side * 26}H-30L-24 ${side * 8}Z`, '#ff4463');
  form(brush, 'M-24-11C0-19 26-16 44 0C26 16 0 19-24 11Z', '#f4f6ff', {
    depth: 5,
    markings: () => fill(brush, box(22, -20, 30, 40), '#ff4463'),
  });
  form(brush, oval(5, 0, 6), '#3fb4ff', { depth: 1.5 });
}

export const ROCKET = loop(2, (_, i) =>
  layered((brush) => {
    glow(brush, 22, 50, 22, '#ffb02e');
    fill(brush, `M30 39Q12 38 ${1 + i * 7} 50Q12 62 30 61Z`, '#ffa62b');
    fill(brush, oval(24, 50, 11 - i * 3, 5.5), '#fffbe6');
  }, thing(drawRocket)),
);

export const LAUNCHER = thing(
  (brush) => {
    const olive = '#6f9a45';
    at(brush, { x: 13, scale: 0.8 }, drawRocket);
    form(brush, box(-12, 10, 12, 24, 4), '#9a5a36');
    form(brush, box(-6, -24, 10, 12, 2), IRON);
    form(brush, 'M-44-18L-32-13H24V13H-32L-44 18Z', olive, { depth: 5 });
    form(brush, box(18, -17, 11, 34, 3), lit(olive, 0.35));
    fill(brush, polygon(star(-14, 0, 5, 8.5, 3.6)), CREAM);
  },
  { degrees: -24, y: 52, scale: 0.96 },
);
