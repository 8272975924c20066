// The characters that stand for elements in a file's maps.
import { ELEMENTS, IN_MAPS } from '../../elements.ts';
import { NO_LINE, type Written } from './sections.ts';

/** Each character with its element's name. */
export const BUILT_IN_CODES: readonly [string, string][] = ELEMENTS.filter(({ traits }) => traits & IN_MAPS).map(
  ({ char, name }) => [char, name],
);

/** ASCII comes first, because other programs read no more. It lacks what could start a tag or a comment. */
const SPARE_CODES = [
  ...'0123456789AIJKLNSTUVYZfhijklmnptuyz!#$%&()*+,-/:<>?@^_{|}~]\'"`\\=',
  ...Array.from({ length: 512 }, (_, index) => String.fromCharCode(0x100 + index)),
];

/** Writes maps, and gives a character to each element that has none. */
export class MapCodes {
  /** The lines that [mapcodes] needs for the maps written so far. */
  readonly added: Written[] = [];
  private readonly byName: Map<string, string>;
  private readonly spare: string[];

  /** `known` has the element of each character that is in use. */
  constructor(known: ReadonlyMap<string, string> = new Map(BUILT_IN_CODES)) {
    this.byName = new Map([...known].map(([code, name]) => [name, code]));
    this.spare = SPARE_CODES.filter((code) => !known.has(code));
  }

  /** `cells` has the names of the elements, row by row. */
  rowsOf(cells: readonly string[], width: number): Written[] {
    const text = cells.map((name) => this.byName.get(name) ?? this.add(name)).join('');
    return Array.from({ length: cells.length / width }, (_, row) => ({
      line: NO_LINE,
      text: text.slice(row * width, (row + 1) * width),
    }));
  }

  private add(name: string): string {
    const code = this.spare[this.added.length];
    this.byName.set(name, code);
    this.added.push({ line: NO_LINE, text: `${code}=${name}` });
    return code;
  }
}
