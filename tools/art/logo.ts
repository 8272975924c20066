import { drawHead } from './hero/head.ts';
import {
  at,
  type Brush,
  type Drawing,
  downward,
  figure,
  fill,
  form,
  glow,
  inside,
  line,
  outward,
} from './kit/brush.ts';
import { INK } from './kit/colour.ts';
import { typeface } from './kit/lettering.ts';
import { box, heartShape, oval, sparkle } from './kit/shapes.ts';
import { drawRuby } from './things/treasures.ts';

const CRACK = 'M0-60V-27L-8-13L7-1L-7 14L4 27L0 47V60';

/** A heart splitting open on gold light, with the hero peering over it. About the heart's middle, 100 wide. */
function drawEmblem(brush: Brush): void {
  at(brush, { y: -52, degrees: -4, scale: 1.08 }, () => drawHead(brush, { mouth: 'grin', nod: -0.3 }));
  fill(brush, heartShape(0, 2, 44), downward(brush, -30, 46, '#ffffff', '#ffe14d', '#ff9f2e'));
  for (const side of [-1, 1]) {
    at(brush, { y: 46, degrees: side * 4.5 }, () =>
      at(brush, { x: side, y: -44 }, () => {
        inside(brush, `${CRACK}H${side * 70}V-60Z`, () => {
          drawRuby(brush);
          inside(brush, heartShape(0, 0, 52), () => line(brush, CRACK, '#3d0a2c', 4));
        });
        form(brush, oval(side * 27, -41, 8, 6.5, side * 12), '#554974', {
          markings: () => line(brush, `M${side * 24}-39v5M${side * 29.5}-38v5`, INK, 1.1),
        });
      }),
    );
  }
}

function drawWord(brush: Brush, word: string, left: number, face: string[], side: string): void {
  brush.font = typeface(800, 104);
  let x = left;
  const letters = [...word].map((letter, i) => {
    const { width } = brush.measureText(letter);
    x += width - 1.5;
    return { letter, x: x - width / 2, y: 150 + (i % 2 ? 2 : -1.5), degrees: i % 2 ? 2.5 : -2.5 };
  });
  const paint = (style: Brush['fillStyle'], down: number, outline = 0): void => {
    Object.assign(brush, { fillStyle: style, strokeStyle: style, lineWidth: outline, textAlign: 'center' });
    for (const { letter, ...placing } of letters) {
      at(brush, placing, () => (outline ? brush.strokeText(letter, 0, down) : brush.fillText(letter, 0, down)));
    }
  };
  for (let down = 0; down <= 8; down++) paint(INK, down, 7);
  for (let down = 1; down <= 8; down++) paint(side, down);
  paint('#ffffff', -1.4);
  paint(downward(brush, -62, 0, ...face), 0.6);
}

/** 760 by 190. */
export const LOGO: Drawing = (brush) => {
  figure(
    brush,
    (layer) => {
      drawWord(layer, 'Heart', 14, ['#fffaf0', '#ffe3dc', '#ff9fae'], '#b81e56');
      drawWord(layer, 'breaker', 392, ['#fff6b8', '#ffd23d', '#ff9a2e'], '#a8481f');
      at(layer, { x: 334, y: 121, scale: 1.04 }, drawEmblem);
    },
    3.5,
  );
  for (const [x, y, size] of [
    [14, 74, 10],
    [748, 84, 9],
    [396, 52, 9],
    [272, 40, 6],
  ])
    fill(brush, sparkle(x, y, size), '#ffffff');
};

/** 128 square. */
export const ICON: Drawing = (brush) => {
  const ground = box(8, 8, 112, 112, 25);
  fill(brush, ground, outward(brush, 64, 56, 80, '#7a4fc9', '#45308a', '#241a4f'));
  inside(brush, ground, () => {
    glow(brush, 64, 52, 58, '#ffd76a', 0.55);
    line(brush, ground, '#ffffff26', 3);
    figure(brush, (layer) => at(layer, { x: 64, y: 79.5, scale: 0.7 }, drawEmblem));
  });
};
