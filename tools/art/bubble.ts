import { TILE } from './sprite.ts';
import { stops, svg } from './vector.ts';

/** Greys only, because the game tints it by multiplication. The body stays below white so that the gloss shows. */
export const BUBBLE = svg(
  TILE,
  TILE,
  `<radialGradient id="body" cx=".42" cy=".36" r=".68">${stops('#efefef', '#e6e6e6', '#d6d6d6', '#b4b4b4', '#808080')}</radialGradient>
<radialGradient id="bounce">${stops('#fffc', '#fff0')}</radialGradient>
<circle cx="20" cy="20" r="18.4" fill="url(#body)" stroke="#787878" stroke-width=".8"/>
<ellipse cx="23" cy="31.5" rx="10" ry="5" fill="url(#bounce)" transform="rotate(-16 23 31.5)"/>
<ellipse cx="14" cy="10.5" rx="6.5" ry="3.8" fill="#fff" transform="rotate(-32 14 10.5)"/>
<circle cx="7.8" cy="17.6" r="1.6" fill="#fff"/>`,
);
