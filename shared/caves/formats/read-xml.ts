import { QuoteType, Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { type Message, message } from '../../words/message.ts';
import {
  excerpt,
  FIELD_NAMES,
  hasTooManyLevels,
  MAX_WRITTEN_ROWS,
  TOO_MANY_ROWS,
  type WrittenLevel,
  type WrittenPack,
} from './written.ts';

/** Holds, as text, the source of a level whose markup was broken when the editor saved its pack. */
export const UNREADABLE_TAG = 'unreadable';

/** The tags that are read, each with the attributes that are. */
const USED = new Map<string, readonly string[]>([
  ['levelinfo', ['name', 'theme']],
  ['level', FIELD_NAMES],
  ['row', ['data']],
  [UNREADABLE_TAG, []],
]);
const KNOWN_ATTRIBUTES = new Set([...FIELD_NAMES, 'data']);
/** Damage may make the tokenizer read this many characters twice. Past that, the rest is given up as one piece. */
const MAX_REREAD = 4_000_000;
const LEVEL_BOUNDARY = /<level[\s>/]|<\/levelinfo|(<\/level>)/gi;
const PLAIN_ROW = /\s*<row data="([^"&]*)" ?\/>/y;
/** A lenient tokenizer takes the debris of a typing slip for a name. */
const NOT_A_NAME = /[^\w:.\-\u00c0-\ufeff]/;
const TAG_END = /\s*>/y;
const CURLY_QUOTES = message('curlyQuotes');
const BROKEN_TAG = message('brokenTag');

export function readXml(text: string): WrittenPack {
  return new XmlReader(text).read();
}

/**
 * Listens to the tokenizer alone: it accepts a bare `&` or `<` in a value, expands no defined entity and keeps no
 * stack of elements. After broken markup it is started again at the next level, so that the damage ends there.
 */
class XmlReader implements TokenizerCallbacks {
  readonly #whole: string;
  readonly #pack: WrittenPack = { levels: [], recognised: false };
  readonly #tokenizer = new Tokenizer({ xmlMode: true }, this);
  /** The tokenizer's offsets count from here. */
  #base = 0;
  #restartAt: number | undefined = 0;
  /** Where the text starts that no level has claimed. */
  #unclaimed = 0;
  /** How far the tokenizer is known to have run, and how much of that it has had to go back over. */
  #reached = 0;
  #reread = 0;
  #inRoot = false;
  #level: WrittenLevel | undefined;
  #extrasBeforeLevel: boolean | undefined;
  #tag: { at: number; name: string; attributes: Record<string, string>; hasOthers?: boolean } | undefined;
  #attribute = '';
  #value = '';
  /** Collects the text of an open <unreadable>. */
  #unreadable: { source: string } | undefined;

  constructor(text: string) {
    this.#whole = text;
  }

  read(): WrittenPack {
    while (this.#restartAt !== undefined && !hasTooManyLevels(this.#pack)) {
      this.#base = this.#reached = this.#readPlainRows(this.#restartAt);
      this.#restartAt = undefined;
      this.#tokenizer.reset();
      this.#tokenizer.write(this.#whole.slice(this.#base));
      this.#tokenizer.end();
    }
    return this.#pack;
  }

  onopentagname(start: number, end: number): void {
    this.#tag = { at: this.#base + start - 1, name: this.#slice(start, end).toLowerCase(), attributes: {} };
    if (!USED.has(this.#tag.name)) this.#pack.extras = true;
    if (this.#tag.name === 'level' || this.#tag.name === 'levelinfo') this.#pack.recognised = true;
    if (this.#tag.name === 'level') this.#beginLevel(this.#tag.at).fields = this.#tag.attributes;
    else if (NOT_A_NAME.test(this.#tag.name)) this.#breakTag(BROKEN_TAG);
  }

  onattribname(start: number, end: number): void {
    this.#attribute = this.#slice(start, end).toLowerCase();
    this.#value = '';
    if (NOT_A_NAME.test(this.#attribute)) this.#breakTag(BROKEN_TAG);
  }

  onattribdata(start: number, end: number): void {
    this.#value += this.#slice(start, end);
  }

  onattribentity(codePoint: number): void {
    this.#value += String.fromCodePoint(codePoint);
  }

  onattribend(quote: QuoteType): void {
    if (!this.#tag) return;
    const { name, attributes } = this.#tag;
    if (!USED.get(name)?.includes(this.#attribute) || this.#attribute in attributes) this.#pack.extras = true;
    if (quote === QuoteType.Unquoted && /^[“”„‘’]/.test(this.#value)) this.#breakTag(CURLY_QUOTES);
    else if (KNOWN_ATTRIBUTES.has(this.#attribute) || name === 'levelinfo') attributes[this.#attribute] = this.#value;
    else this.#tag.hasOthers = true;
  }

  onopentagend(end: number): void {
    if (!this.#tag) return;
    const { at, name, attributes, hasOthers } = this.#tag;
    this.#tag = undefined;
    if (name === 'levelinfo') {
      this.#inRoot = true;
      this.#unclaimed = this.#base + end + 1;
      this.#pack.name ??= attributes.name;
      this.#pack.theme ??= attributes.theme;
      if (attributes.name && attributes.name !== this.#pack.name) this.#pack.extras = true;
    } else if (name === 'level') {
      this.#restartForPlainRows(end);
    } else if (name === 'row') {
      if (hasOthers && !('data' in attributes)) this.#break(at, message('rowWithoutData'));
      else this.#addRow(at, attributes.data ?? '');
    } else if (this.#level && name === UNREADABLE_TAG) {
      this.#level.broken ??= { at, message: message('keptAsUnreadable'), source: '' };
      this.#unreadable = this.#level.broken;
    } else if (this.#level && 'data' in attributes) {
      this.#break(at, message('misspeltRow', { tag: excerpt(name) }));
    }
  }

  onselfclosingtag(end: number): void {
    const name = this.#tag?.name ?? '';
    this.onopentagend(end);
    this.#close(name, this.#base + end + 1);
    if (name === 'row') this.#restartForPlainRows(end);
  }

  onclosetag(start: number, end: number): void {
    const name = this.#slice(start, end).toLowerCase();
    if (!USED.has(name)) this.#pack.extras = true;
    TAG_END.lastIndex = this.#base + end;
    if (TAG_END.test(this.#whole)) this.#close(name, TAG_END.lastIndex);
    else this.#break(this.#base + start, BROKEN_TAG);
  }

  ontext(start: number, end: number): void {
    const text = this.#slice(start, end);
    if (this.#unreadable) this.#unreadable.source += text;
    else if (text.trim()) this.#strayText(start + text.search(/\S/));
  }

  ontextentity(codePoint: number, end: number): void {
    const char = String.fromCodePoint(codePoint);
    if (this.#unreadable) this.#unreadable.source += char;
    else if (char.trim()) this.#strayText(end - 1);
  }

  oncdata(start: number, end: number, endOffset: number): void {
    this.ontext(start, end - endOffset);
  }

  oncomment(start: number, _end: number, endOffset: number): void {
    this.#pack.extras = true;
    if (endOffset === 0) this.#break(this.#base + start - '<!--'.length, message('commentNeverClosed'), true);
  }

  ondeclaration(start: number, end: number): void {
    this.#reached = this.#base + end;
    this.#strayText(start);
  }

  onprocessinginstruction(start: number, end: number): void {
    if (!/^xml\s[^<]*$/i.test(this.#slice(start, end))) this.#pack.extras = true;
  }

  onend(): void {
    this.#reached = this.#whole.length;
    if (this.#tag) this.#breakTag(BROKEN_TAG);
    else if (this.#level) this.#break(this.#level.at, message('fileEndsBefore', { ending: '</level>' }));
    else if (this.#inRoot)
      this.#pack.flaw ??= {
        at: this.#whole.trimEnd().length,
        message: message('fileEndsBefore', { ending: '</levelInfo>' }),
      };
    // The tokenizer says nothing of a tag that the end cuts off.
    else if (this.#whole.slice(this.#unclaimed).trim()) this.#pack.extras = true;
  }

  #slice(start: number, end: number): string {
    this.#reached = this.#base + end;
    return this.#whole.slice(this.#base + start, this.#base + end);
  }

  #beginLevel(at: number): WrittenLevel {
    this.#level = { at, fields: {}, rows: [] };
    this.#extrasBeforeLevel = this.#pack.extras;
    this.#unreadable = undefined;
    this.#pack.levels.push(this.#level);
    if (hasTooManyLevels(this.#pack)) this.#tokenizer.pause();
    return this.#level;
  }

  #close(name: string, after: number): void {
    this.#unreadable = undefined;
    if (name !== 'level' && name !== 'levelinfo') return;
    if (name === 'levelinfo') this.#inRoot = false;
    this.#level = undefined;
    this.#unclaimed = after;
  }

  #restartForPlainRows(tagEnd: number): void {
    PLAIN_ROW.lastIndex = this.#base + tagEnd + 1;
    if (this.#restartAt !== undefined || !PLAIN_ROW.test(this.#whole)) return;
    this.#restartAt = this.#base + tagEnd + 1;
    this.#tokenizer.pause();
  }

  /** Rows are most of a file, and a pattern reads the usual ones far faster. Returns where they end. */
  #readPlainRows(from: number): number {
    const rows = this.#level?.rows;
    let end = from;
    while (rows && rows.length < MAX_WRITTEN_ROWS) {
      PLAIN_ROW.lastIndex = end;
      const match = PLAIN_ROW.exec(this.#whole);
      if (!match) break;
      rows.push({ at: end + match[0].indexOf('<'), text: match[1] });
      end = PLAIN_ROW.lastIndex;
    }
    return end;
  }

  #addRow(at: number, text: string): void {
    if (!this.#level) this.#break(at, message('rowOutsideLevel'));
    else if (this.#level.rows.length < MAX_WRITTEN_ROWS) this.#level.rows.push({ at, text });
    else if (text.trim()) this.#break(at, TOO_MANY_ROWS);
  }

  #strayText(offset: number): void {
    if (this.#level) this.#break(this.#base + offset, message('textOutsideRow'));
    else this.#pack.extras = true;
  }

  #breakTag(message: Message): void {
    if (this.#tag) this.#break(this.#tag.at, message);
  }

  #break(at: number, message: Message, toEnd = false): void {
    if (this.#restartAt !== undefined) return;
    const end = toEnd || this.#reread > MAX_REREAD ? this.#whole.length : nextBoundary(this.#whole, at + 1);
    this.#reread += Math.max(0, this.#reached - end);
    const source = this.#whole.slice(this.#level?.at ?? this.#unclaimed, end).trim();
    // A broken level is kept whole, so nothing in it has been passed over.
    if (this.#level) this.#pack.extras = this.#extrasBeforeLevel;
    // Rows with no sound <level> round them still count as a level, so that the editor keeps them.
    const level = this.#level ?? (/<row|data\s*=/i.test(source) ? this.#beginLevel(at) : undefined);
    if (level) Object.assign(level, { rows: [], broken: { at, message, source } });
    else this.#pack.flaw ??= { at, message };
    this.#level = this.#tag = this.#unreadable = undefined;
    this.#restartAt = this.#unclaimed = end;
    // The cause is told once: running into the end of the file is no second problem.
    if (end === this.#whole.length) this.#inRoot = false;
    // A pause alone would let it run on to the next ">", however far off that is.
    this.#tokenizer.reset();
    this.#tokenizer.pause();
  }
}

/** Where the level around `from` ends, or the next one starts. */
function nextBoundary(text: string, from: number): number {
  LEVEL_BOUNDARY.lastIndex = from;
  const match = LEVEL_BOUNDARY.exec(text);
  return match ? match.index + (match[1]?.length ?? 0) : text.length;
}
