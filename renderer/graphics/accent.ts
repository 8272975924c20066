/** Red, green and blue, from 0 to 255. */
export type Colour = readonly number[];

/** The style sheets' text keeps its contrast (WCAG AA) on any panel this dark, and in any highlight this bright. */
const DARKEST_HIGHLIGHT = 0.6;
const BRIGHTEST_PANEL = 0.045;

/** As WCAG defines it, from 0 to 1. */
export function luminance(colour: Colour): number {
  const [red, green, blue] = colour.map((value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function nudged(colour: Colour, toward: number, isReadable: (luminance: number) => boolean): Colour {
  let result = colour;
  while (!isReadable(luminance(result))) result = result.map((value) => value + (toward - value) * 0.03);
  return result.map(Math.round);
}

/** A theme's two colours, darkened or lightened as far as it takes to keep text readable. */
export function readable(panel: Colour, highlight: Colour): { panel: Colour; highlight: Colour } {
  return {
    panel: nudged(panel, 0, (value) => value <= BRIGHTEST_PANEL),
    highlight: nudged(highlight, 255, (value) => value >= DARKEST_HIGHLIGHT),
  };
}
