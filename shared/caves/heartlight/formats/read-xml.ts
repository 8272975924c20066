import { message } from '../../../words/message.ts';
import { excerpt } from '../../one-line.ts';
import { misspeltAttributes } from './misspelling.ts';
import { type MarkupListener, MarkupScanner, type Tag } from './scan-markup.ts';
import {
  FIELD_NAMES,
  type Flaw,
  hasTooManyLevels,
  MAX_WRITTEN_ROWS,
  TOO_MANY_ROWS,
  type WrittenLevel,
  type WrittenPack,
} from './written.ts';

/** Holds, as text, a broken level that could not be written as it was. */
export const UNREADABLE_TAG = 'unreadable';
/** Ends a broken level, even inside an open quote or comment. A save writes it after a level that would not end. */
export const FENCE = '<?heartbreaker end-of-unreadable-level?>';

const LEVEL_ATTRIBUTES = ['Name', 'Author', 'Rules', 'Hint', 'Solution'];
const PACK_ATTRIBUTES = ['Name', 'Theme'];
/** The tags that are read, each with the attributes that are read. */
const USED = new Map<string, readonly string[]>([
  ['levelinfo', PACK_ATTRIBUTES.map((name) => name.toLowerCase())],
  ['level', FIELD_NAMES],
  ['row', ['data']],
  [UNREADABLE_TAG, []],
]);
/** After broken markup the scanner may reread this many characters in all. The rest then counts as one broken level. */
const MAX_REREAD = 4_000_000;
const LEVEL_BOUNDARY = /<level[\s>/]|<\/levelinfo|(<\/level>)/gi;

export function readXml(text: string): WrittenPack {
  return new XmlReader(text).read();
}

/** Whether a piece of text was meant for a level of an XML pack. */
export function isLevelMarkup(text: string): boolean {
  return /<level[\s>/]|<row|data\s*=/i.test(text);
}

/** After broken markup it starts again at the next level, so that the damage ends there. */
class XmlReader implements MarkupListener {
  readonly #whole: string;
  readonly #pack: WrittenPack = { levels: [], recognised: false, remarks: [] };
  readonly #scanner: MarkupScanner;
  /** The next fence, or the end of the text. */
  #limit = -1;
  /** Where the next scan starts. It is set when the current scan ends. */
  #restartAt: number | undefined = 0;
  #reread = 0;
  /** The start of the text that does not belong to any level yet. */
  #unclaimed = 0;
  #inRoot = false;
  #hasRoot = false;
  #misspeltRoot: { name?: string; theme?: string; at: number; typed: string } | undefined;
  #level: WrittenLevel | undefined;
  /** The level before the open one, if no `</level>` came between them. */
  #unclosed: WrittenLevel | undefined;
  #inUnreadable = false;
  #unreadableText = '';

  constructor(text: string) {
    this.#whole = text;
    this.#scanner = new MarkupScanner(text, this);
  }

  read(): WrittenPack {
    while (this.#restartAt !== undefined && !hasTooManyLevels(this.#pack)) {
      const from = this.#restartAt;
      if (from > this.#limit) {
        const fence = this.#whole.indexOf(FENCE, from);
        this.#limit = fence < 0 ? this.#whole.length : fence;
      }
      this.#restartAt = undefined;
      this.#scanner.scan(from, this.#limit);
    }
    if (this.#hasRoot || !this.#misspeltRoot) return this.#pack;
    const { name, theme, at, typed } = this.#misspeltRoot;
    return { ...this.#pack, name, theme, remarks: [{ at, message: message('misspeltRoot', { tag: typed }) }] };
  }

  open(tag: Tag, end: number): void {
    const { at, name, attributes } = tag;
    const values = this.#take(tag);
    if (name === 'levelinfo') {
      this.#inRoot = this.#hasRoot = true;
      this.#unclaimed = end;
      this.#pack.name ??= values.name;
      this.#pack.theme ??= values.theme;
      if (values.name && values.name !== this.#pack.name) this.#pack.extras = true;
      this.#pack.remarks.push(...misspeltAttributes(tag, PACK_ATTRIBUTES));
    } else if (name === 'row') {
      const isBlank = attributes.every((attribute) => USED.get('level')?.includes(attribute.name));
      if (values.data === undefined && !isBlank) this.broken({ at, message: message('rowWithoutData') });
      else this.#addRow(at, values.data ?? '');
    } else if (this.#level && name === UNREADABLE_TAG) {
      this.#level.broken ??= { at, message: message('keptAsUnreadable') };
      this.#inUnreadable = true;
    } else if (this.#level && name !== 'level' && values.data !== undefined) {
      this.broken({ at, message: message('misspeltRow', { tag: excerpt(name) }) });
    } else if (!this.#pack.recognised) {
      this.#takeForRoot(tag);
    }
  }

  close(name: string, end: number): void {
    this.#inUnreadable = false;
    if (!USED.has(name)) this.aside();
    if (name === 'level') this.#endLevel(end);
    if (name !== 'levelinfo') return;
    this.#endOpenLevel(this.#whole.lastIndexOf('<', end - 1));
    this.#inRoot = false;
    this.#unclaimed = end;
  }

  text(text: string, at: number): void {
    if (this.#inUnreadable) this.#unreadableText += text;
    else if (!text.trim()) return;
    else if (this.#level) this.broken({ at: at + text.search(/\S/), message: message('textOutsideRow') });
    else this.aside();
  }

  aside(): void {
    (this.#level ?? this.#pack).extras = true;
  }

  broken(flaw: Flaw, { tag, endless }: { tag?: Tag; endless?: boolean } = {}): void {
    if (this.#restartAt !== undefined) return;
    if (tag) this.#take(tag);
    const end = endless || this.#reread > MAX_REREAD ? this.#limit : this.#nextBoundary(flaw.at + 1);
    this.#reread += Math.max(0, this.#scanner.reached - end);
    const text = this.#whole.slice(this.#level?.at ?? this.#unclaimed, end);
    // Rows outside a valid <level> still count as a level, so that the editor keeps them.
    const level = this.#level ?? (/<row|data\s*=/i.test(text) ? this.#beginLevel(flaw.at) : undefined);
    const source = text.replace(/<\/levelinfo\s*>\s*$/i, '').trim();
    if (level) Object.assign(level, { rows: [], broken: flaw, source });
    else this.#pack.flaw ??= flaw;
    this.#level = undefined;
    this.#inUnreadable = false;
    this.#restartAt = this.#unclaimed = end;
    // If the broken part runs to the end of the file, do not report the missing end as a second problem.
    if (end === this.#whole.length) this.#inRoot = false;
    this.#scanner.stop();
  }

  finished(): void {
    const atFence = this.#limit < this.#whole.length;
    if (this.#level && !this.#takeForEndTag(this.#limit)) {
      const cause = atFence ? message('levelNeverClosed') : message('fileEndsBefore', { ending: '</level>' });
      this.broken({ at: this.#level.at, message: cause }, { endless: atFence });
      return;
    }
    // The tokenizer says nothing of a tag that the end cuts off.
    if (this.#whole.slice(this.#unclaimed, this.#limit).trim()) this.#pack.extras = true;
    if (atFence) this.#restartAt = this.#unclaimed = this.#limit + FENCE.length;
    else if (this.#inRoot) {
      const at = this.#whole.trimEnd().length;
      this.#pack.flaw ??= { at, message: message('fileEndsBefore', { ending: '</levelInfo>' }) };
    }
  }

  /** Reads a tag's attributes, even if the tag is broken. For <level>, it also starts the level. */
  #take(tag: Tag): Record<string, string | undefined> {
    const used = USED.get(tag.name);
    const values: Record<string, string> = {};
    if (tag.name === 'level' || tag.name === 'levelinfo') this.#pack.recognised = true;
    if (tag.name === 'level') {
      this.#unclosed = this.#endOpenLevel(tag.at);
      Object.assign(this.#beginLevel(tag.at), { fields: values, remarks: misspeltAttributes(tag, LEVEL_ATTRIBUTES) });
    }
    if (!used) this.aside();
    for (const { name, value } of tag.attributes) {
      const isUsed = used?.includes(name);
      if (!isUsed || name in values) this.aside();
      if (isUsed || name === 'data') values[name] = value;
    }
    return values;
  }

  /** An unknown tag before the levels that names a pack or a theme was meant for <levelInfo>. */
  #takeForRoot({ at, name: typed, attributes }: Tag): void {
    const [name, theme] = ['name', 'theme'].map((wanted) => attributes.find(({ name }) => name === wanted)?.value);
    if (name ?? theme)
      this.#misspeltRoot ??= { name, theme, at, typed: excerpt(this.#whole.slice(at + 1, at + 1 + typed.length)) };
  }

  #beginLevel(at: number): WrittenLevel {
    this.#level = { at, fields: {}, rows: [], source: '', remarks: [] };
    this.#inUnreadable = false;
    this.#unreadableText = '';
    this.#pack.levels.push(this.#level);
    if (hasTooManyLevels(this.#pack)) this.#scanner.stop();
    return this.#level;
  }

  #endLevel(end: number): void {
    const level = this.#level;
    this.#level = undefined;
    this.#unclaimed = end;
    if (!level) return;
    const onlyWraps = level.rows.length === 0 && isLevelMarkup(this.#unreadableText);
    level.source = (onlyWraps ? this.#unreadableText : this.#whole.slice(level.at, end)).trim();
  }

  /** Ends a level that has had no `</level>`, and returns it. */
  #endOpenLevel(end: number): WrittenLevel | undefined {
    const level = this.#level;
    if (!level || this.#takeForEndTag(end)) return undefined;
    level.unclosed = true;
    this.#endLevel(end);
    return level;
  }

  /** A bare <level> with nothing in it, after a level that was left open, was meant to close that one. */
  #takeForEndTag(end: number): boolean {
    const [level, before] = [this.#level, this.#unclosed];
    if (!level || !before || level.broken || level.rows.length > 0) return false;
    if (!/^<level\s*>/i.test(this.#whole.slice(level.at, end))) return false;
    this.#pack.levels.pop();
    if (level.extras) before.extras = true;
    before.unclosed = false;
    before.slip = { at: level.at, message: message('slashMissing') };
    this.#level = before;
    this.#unclosed = undefined;
    this.#endLevel(end);
    return true;
  }

  #addRow(at: number, text: string): void {
    if (!this.#level) this.broken({ at, message: message('rowOutsideLevel') });
    else if (this.#level.rows.length < MAX_WRITTEN_ROWS) this.#level.rows.push({ at, text });
    else if (text.trim()) this.broken({ at, message: TOO_MANY_ROWS });
  }

  /** Where the level that contains `from` ends, or the next one starts. */
  #nextBoundary(from: number): number {
    LEVEL_BOUNDARY.lastIndex = from;
    const match = LEVEL_BOUNDARY.exec(this.#whole.slice(0, this.#limit));
    return match ? match.index + (match[1]?.length ?? 0) : this.#limit;
  }
}
