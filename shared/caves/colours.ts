/** `0xrrggbb`. */
export type Rgb = number;

/** The colours that a cave's author chose. */
export interface CaveColours {
  dirt: Rgb;
  /** Also for boulders. */
  steel: Rgb;
  brick: Rgb;
}

export function isSameColours(a: CaveColours | undefined, b: CaveColours | undefined): boolean {
  return a?.dirt === b?.dirt && a?.steel === b?.steel && a?.brick === b?.brick;
}
