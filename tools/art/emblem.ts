import { stops, svg } from './vector.ts';

const CRACK = 'L44 74 55 60 42 47 55 35Z';
const LEFT = `M50 22C46 12 38 7 28 7 13 7 3 19 3 34 3 58 29 76 50 94${CRACK}`;
const RIGHT = `M50 22C54 12 62 7 72 7 87 7 97 19 97 34 97 58 71 76 50 94${CRACK}`;

function half(id: string, outline: string, tilt: string, gloss: string): string {
  return `<g transform="${tilt}"><clipPath id="${id}"><path d="${outline}"/></clipPath>
<path d="${outline}" fill="#74143f" transform="translate(0 4)"/>
<path d="${outline}" fill="#c42250"/>
<g clip-path="url(#${id})"><path d="${outline}" fill="url(#ruby)" transform="translate(-2.5 -4)"/></g>
<path d="${gloss}" fill="none" stroke="#ffe9e4" stroke-width="5" stroke-linecap="round"/></g>`;
}

/** A heart splitting open on gold light, in a box 100 wide and high. */
export const CRACKED_HEART = `<linearGradient id="ruby" x2="0" y2="1">${stops('#ff8794', '#ff4d6d', '#e43058')}</linearGradient>
<linearGradient id="light" x2="0" y2="1">${stops('#fff6d2', '#ffc857', '#e89f35')}</linearGradient>
<path d="M42 25 50 29 58 25 66 40 56 84 50 94 40 76 32 46Z" fill="url(#light)"/>
${half('left', LEFT, 'translate(-1 0) rotate(-4.5 50 94)', 'M13 33C13 24 19 17 27 17')}
${half('right', RIGHT, 'translate(1 0) rotate(4.5 50 94)', 'M63 21C65 18 68 17 71 17')}
<path d="M50 -3 52.4 5.6 59 8 52.4 10.4 50 19 47.6 10.4 41 8 47.6 5.600Z" fill="#ffe391"/>`;

export const ICON = svg(
  128,
  128,
  `<radialGradient id="cave" cy=".45" r=".7">${stops('#5a2a5c', '#2c2046', '#161222')}</radialGradient>
<rect x="8" y="8" width="112" height="112" rx="25" fill="url(#cave)"/>
<rect x="8.75" y="8.75" width="110.5" height="110.5" rx="24.25" fill="none" stroke="#fff" stroke-opacity=".12" stroke-width="1.5"/>
<g transform="translate(20 21) scale(.88)">${CRACKED_HEART}</g>`,
);
