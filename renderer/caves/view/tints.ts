// Gives the game's own pictures a cave's colours. The file chooses only the hue: a picture keeps its pattern, its edge
// and its lightness. So no choice of colours can hide a block, even in greyscale.
import { type RequiredTexture, TEXTURE_FAMILIES, type TextureName } from '../../../shared/asset-names.ts';
import type { CaveColours } from '../../../shared/caves/colours.ts';
import type { Colour } from '../../graphics/accent.ts';
import { paintCanvas } from '../../graphics/canvas.ts';
import { colourOf, type Oklch, oklchOf } from '../../graphics/oklab.ts';

export interface Material {
  colour: keyof CaveColours;
  /** With their edges and variants. */
  textures: RequiredTexture[];
  /** Hearts, creatures and liquids stay more vivid than any of these. */
  mostChroma: number;
  /** The hue that a grey takes on faintly, since plain grey looks dead. */
  greyHue: number;
}

const [SLATE, IVORY, YELLOW, CYAN] = [280, 75, 108, 195];

const MATERIALS: Material[] = [
  {
    colour: 'dirt',
    textures: ['Grass', 'SlopedGrass', 'GrassBall', 'LooseGrass', 'SecondGrass'],
    mostChroma: 0.09,
    greyHue: SLATE,
  },
  {
    colour: 'steel',
    textures: ['SolidWall', 'SlopedMetal', 'WeakMetal', 'EdibleMetal'],
    mostChroma: 0.07,
    greyHue: SLATE,
  },
  { colour: 'steel', textures: ['Stone'], mostChroma: 0.05, greyHue: SLATE },
  {
    colour: 'brick',
    textures: ['Wall', 'SlopedBrick', 'SquareBrick', 'EdibleBrick'],
    mostChroma: 0.115,
    greyHue: IVORY,
  },
];

/** Pictures that are tinted together. */
export interface Family {
  material: Material;
  names: TextureName[];
}

export const TINTED_FAMILIES = new Map<TextureName, Family>();
for (const material of MATERIALS) {
  for (const plain of material.textures) {
    const family = { material, names: [plain, ...TEXTURE_FAMILIES[plain]] };
    for (const name of family.names) if (name !== 'StoneLight') TINTED_FAMILIES.set(name, family);
  }
}

const GREY_LIGHTNESS = Array.from({ length: 256 }, (_, grey) => oklchOf([grey, grey, grey]).lightness);
/** A colour with less chroma than this counts as grey. */
const FAINT = 0.028;

/** What each of the 256 greys becomes. */
export function shadesOf(colours: CaveColours, material: Material): Colour[] {
  const own = asOklch(colours, material);
  return GREY_LIGHTNESS.map((lightness) => shadeOf(own, lightness));
}

function shadeOf({ chroma, hue }: Oklch, lightness: number): Colour {
  const fullness = Math.min(1, lightness / 0.45, (1 - lightness) / 0.18);
  // Dark yellow is a dull olive, so it leans towards ochre.
  const lean = nearness(hue, YELLOW, 35) * (12 + 80 * Math.max(0, 0.85 - lightness));
  return colourOf({ lightness, chroma: chroma * fullness, hue: hue - lean });
}

export function tinted(picture: HTMLCanvasElement, shades: readonly Colour[]): HTMLCanvasElement {
  const source = picture.getContext('2d') as CanvasRenderingContext2D;
  const pixels = source.getImageData(0, 0, picture.width, picture.height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    const shade = shades[greyAt(data, at)];
    data[at] = shade[0];
    data[at + 1] = shade[1];
    data[at + 2] = shade[2];
  }
  return paintCanvas(picture.width, picture.height, (brush) => brush.putImageData(pixels, 0, 0));
}

function asOklch(colours: CaveColours, { colour, mostChroma, greyHue }: Material): Oklch {
  const rgb = colours[colour];
  const { lightness, chroma, hue } = oklchOf([rgb >> 16, (rgb >> 8) & 255, rgb & 255]);
  if (chroma < FAINT) return { lightness, chroma: FAINT, hue: greyHue };
  // Strong cyan would pass for water.
  return { lightness, chroma: Math.min(chroma * 1.1, mostChroma * (1 - 0.35 * nearness(hue, CYAN, 55))), hue };
}

/** 1 at `centre`, and 0 from `reach` degrees away. */
function nearness(hue: number, centre: number, reach: number): number {
  return Math.max(0, 1 - Math.abs(hue - centre) / reach);
}

function greyAt(data: Uint8ClampedArray, at: number): number {
  return (54 * data[at] + 183 * data[at + 1] + 19 * data[at + 2]) >> 8;
}
