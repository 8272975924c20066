import { Resvg } from '@resvg/resvg-js';

export function svg(width: number, height: number, body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">\n${body}\n</svg>\n`;
}

export function rasterise(picture: string, width: number): Buffer {
  return new Resvg(picture, { fitTo: { mode: 'width', value: width }, font: { loadSystemFonts: false } })
    .render()
    .asPng();
}

/** Colours at even steps. */
export function stops(...colours: string[]): string {
  return colours
    .map((colour, i) => `<stop offset="${(i / (colours.length - 1)).toFixed(2)}" stop-color="${colour}"/>`)
    .join('');
}
