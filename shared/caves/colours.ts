/** `0xrrggbb`. */
export type Rgb = number;

/** The colours that a cave's author chose. */
export interface CaveColours {
  dirt: Rgb;
  /** Also for boulders. */
  steel: Rgb;
  brick: Rgb;
}
