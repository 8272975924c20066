export const STYLE_NAMES = ['standard', 'continuous', 'shifter', 'megashift', 'samegame'] as const;
export type StyleName = (typeof STYLE_NAMES)[number];

export interface Style {
  /** Each emptied column brings in a new one. */
  readonly refills: boolean;
  /** The bubbles of every row slide right. */
  readonly shifts: boolean;
  readonly popPoints: (size: number) => number;
  /** Added when the game ends, from how many bubbles of each colour are left. */
  readonly endPoints: (counts: readonly number[]) => number;
}

const CLEARED_BONUS = 1000;

const STANDARD: Style = { refills: false, shifts: false, popPoints: (size) => size * (size - 1), endPoints: () => 0 };

export const STYLES: Readonly<Record<StyleName, Style>> = {
  standard: STANDARD,
  continuous: { ...STANDARD, refills: true },
  shifter: { ...STANDARD, shifts: true },
  megashift: { ...STANDARD, refills: true, shifts: true },
  samegame: { ...STANDARD, popPoints: sameGamePoints, endPoints: sameGameEndPoints },
};

function sameGamePoints(size: number): number {
  return (size - 2) * (size - 2);
}

function sameGameEndPoints(counts: readonly number[]): number {
  const left = counts.filter((count) => count > 0);
  return left.length === 0 ? CLEARED_BONUS : left.reduce((points, count) => points - sameGamePoints(count), 0);
}
