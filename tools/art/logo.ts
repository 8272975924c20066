import { CRACKED_HEART } from './emblem.ts';
import { stops, svg } from './vector.ts';

/** Each letter's width and outline. Letters are 56 high, with cut corners, like dressed stone. */
const LETTERS: Record<string, [width: number, outline: string]> = {
  A: [34, 'M0 56V11L10 0H24L34 11V56H22V39H12V56ZM12 28H22V14L19 11H15L12 14Z'],
  B: [33, 'M0 0H24L32 8V21L27 27 33 33V48L25 56H0ZM12 11V22H18L21 19V14L18 11ZM12 33V45H18L21 42V36L18 33Z'],
  E: [28, 'M0 0H28V11H12V22H25V33H12V45H28V56H0Z'],
  H: [33, 'M0 0H12V22H21V0H33V56H21V33H12V56H0Z'],
  K: [34, 'M0 0H12V21L21 0H34L23 27 34 56H21L12 33V56H0Z'],
  R: [33, 'M0 0H24L33 9V25L26 32 34 56H21L15 36H12V56H0ZM12 11V25H18L21 22V14L18 11Z'],
  T: [32, 'M0 0H32V11H22V56H10V11H0Z'],
};
const LETTER_GAP = 4;
const DEPTH = 6;

function word(text: string, left: number, face: string[], side: string): string {
  let x = left;
  const letters = [...text].map((letter) => {
    const [width, outline] = LETTERS[letter];
    const path = `<path transform="translate(${x} 25)" d="${outline}"/>`;
    x += width + LETTER_GAP;
    return path;
  });
  const sides = Array.from(
    { length: DEPTH },
    (_, i) => `<use href="#${text}" y="${DEPTH - i}" fill="${side}" stroke="${side}"/>`,
  );
  return `<defs><g id="${text}" fill-rule="evenodd" stroke-linejoin="round">${letters.join('')}</g></defs>
<linearGradient id="${text}-face" x2="0" y2="1">${stops(...face)}</linearGradient>
${sides.join('')}
<use href="#${text}" fill="url(#${text}-face)" stroke="${face[0]}" stroke-width=".8"/>`;
}

export const LOGO = svg(
  560,
  110,
  `<title>Heartbreaker</title>
${word('HEART', 8, ['#fffdf5', '#f4ecdf', '#f2c3bd'], '#a3244f')}
<g transform="translate(196 9) scale(.95)">${CRACKED_HEART}</g>
${word('BREAKER', 304, ['#ffeeb5', '#ffc857', '#ee9c35'], '#8a4424')}`,
);
