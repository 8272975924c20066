// Gives the game's own pictures a cave's colours. The file chooses only the hue: a picture keeps its pattern, and
// either its lightness or a band of lightness for its material alone. So no choice of colours can hide a block,
// even in greyscale.
import { type RequiredTexture, TEXTURE_FAMILIES, type TextureName } from '../../../shared/asset-names.ts';
import type { CaveColours } from '../../../shared/caves/colours.ts';
import type { Colour } from '../../graphics/accent.ts';
import { paintCanvas } from '../../graphics/canvas.ts';
import { colourOf, type Oklch, oklchOf } from '../../graphics/oklab.ts';

export interface Material {
  colour: keyof CaveColours;
  /** With their edges and variants. */
  textures: RequiredTexture[];
  /** If the look `needsBands`: a picture's mean lightness, for the darkest colour and for the lightest. */
  band: [dark: number, light: number];
  /** Hearts, creatures and liquids stay more vivid than any of these. */
  mostChroma: number;
  /** The hue that a grey takes on faintly, since plain grey looks dead. */
  greyHue: number;
  /** In such a look its lightest parts, such as moss, take this material's colour. */
  trim?: Material;
}

const [SLATE, IVORY, YELLOW, CYAN] = [280, 75, 108, 195];

const BRICK: Material = {
  colour: 'brick',
  textures: ['Wall', 'SlopedBrick', 'SquareBrick', 'EdibleBrick'],
  band: [0.72, 0.79],
  mostChroma: 0.115,
  greyHue: IVORY,
};

const MATERIALS: Material[] = [
  {
    colour: 'dirt',
    textures: ['Grass', 'SlopedGrass', 'GrassBall', 'LooseGrass'],
    band: [0.46, 0.51],
    mostChroma: 0.09,
    trim: BRICK,
    greyHue: SLATE,
  },
  { colour: 'dirt', textures: ['SecondGrass'], band: [0.63, 0.66], mostChroma: 0.09, greyHue: SLATE },
  {
    colour: 'steel',
    textures: ['SolidWall', 'SlopedMetal', 'WeakMetal', 'EdibleMetal'],
    band: [0.595, 0.62],
    mostChroma: 0.07,
    greyHue: SLATE,
  },
  { colour: 'steel', textures: ['Stone'], band: [0.69, 0.71], mostChroma: 0.05, greyHue: SLATE },
  BRICK,
];

/** Pictures that are tinted together. */
export interface Family {
  material: Material;
  plain: RequiredTexture;
  names: TextureName[];
}

export const TINTED_FAMILIES = new Map<TextureName, Family>();
for (const material of MATERIALS) {
  for (const plain of material.textures) {
    const family = { material, plain, names: [plain, ...TEXTURE_FAMILIES[plain]] };
    for (const name of family.names) if (name !== 'StoneLight') TINTED_FAMILIES.set(name, family);
  }
}

const GREY_LIGHTNESS = Array.from({ length: 256 }, (_, grey) => oklchOf([grey, grey, grey]).lightness);
/** A colour with less chroma than this counts as grey. */
const FAINT = 0.028;

/** A look whose steel and dirt are closer in lightness than this tells them apart by hue, which a file may take away. */
const LEAST_GAP = 0.03;
/** Spreads a picture's lights and darks, to make up for the small differences of hue that it loses. */
const CONTRAST = 1.3;

export function needsBands(dirt: HTMLCanvasElement, steel: HTMLCanvasElement): boolean {
  return Math.abs(meanLightnessOf(dirt) - meanLightnessOf(steel)) < LEAST_GAP;
}

/** What each of the 256 greys becomes, in the family whose plain picture is `plain`. */
export function shadesOf(
  colours: CaveColours,
  material: Material,
  plain: HTMLCanvasElement,
  isBanded: boolean,
): Colour[] {
  const { band, trim } = material;
  const own = asOklch(colours, material);
  const trimming = isBanded && trim && asOklch(colours, trim);
  const mean = meanLightnessOf(plain);
  const middle = band[0] + within01((own.lightness - 0.35) / 0.55) * (band[1] - band[0]);
  return GREY_LIGHTNESS.map((grey) => {
    const lightness = isBanded ? within01(middle + (grey - mean) * CONTRAST) : grey;
    const shade = shadeOf(own, lightness);
    const share = within01((grey - mean - 0.08) / 0.1);
    return trimming && share > 0
      ? shadeOf(trimming, lightness).map((value, i) => shade[i] + share * (value - shade[i]))
      : shade;
  });
}

function shadeOf({ chroma, hue }: Oklch, lightness: number): Colour {
  const fullness = Math.min(1, lightness / 0.45, (1 - lightness) / 0.18);
  // Dark yellow is a dull olive, so it leans towards ochre.
  const lean = nearness(hue, YELLOW, 35) * (12 + 80 * Math.max(0, 0.85 - lightness));
  return colourOf({ lightness, chroma: chroma * fullness, hue: hue - lean });
}

export function tinted(picture: HTMLCanvasElement, shades: readonly Colour[]): HTMLCanvasElement {
  const pixels = pixelsOf(picture);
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

function within01(value: number): number {
  return Math.max(0, Math.min(1, value));
}

/** 1 at `centre`, and 0 from `reach` degrees away. */
function nearness(hue: number, centre: number, reach: number): number {
  return Math.max(0, 1 - Math.abs(hue - centre) / reach);
}

function meanLightnessOf(picture: HTMLCanvasElement): number {
  const { data } = pixelsOf(picture);
  let [sum, weight] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    sum += GREY_LIGHTNESS[greyAt(data, at)] * data[at + 3];
    weight += data[at + 3];
  }
  return sum / (weight || 1);
}

function greyAt(data: Uint8ClampedArray, at: number): number {
  return (54 * data[at] + 183 * data[at + 1] + 19 * data[at + 2]) >> 8;
}

function pixelsOf(picture: HTMLCanvasElement): ImageData {
  const brush = picture.getContext('2d') as CanvasRenderingContext2D;
  return brush.getImageData(0, 0, picture.width, picture.height);
}
