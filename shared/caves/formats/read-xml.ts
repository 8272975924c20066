import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import {
  FIELD_NAMES,
  hasTooManyLevels,
  MAX_WRITTEN_ROWS,
  quoted,
  type WrittenLevel,
  type WrittenPack,
} from './written.ts';

/** Holds, as text, the source of a level whose markup was broken when the editor saved its pack. */
export const UNREADABLE_TAG = 'unreadable';

const KNOWN_ATTRIBUTES = new Set<string>([...FIELD_NAMES, 'data']);
const NEXT_LEVEL = /<level[\s>/]|<\/levelinfo/gi;
const UNCLOSED_TAG = 'a tag is not closed: look for a missing quote or ">"';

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
  #level: WrittenLevel | undefined;
  #tag: { at: number; name: string; attributes: Record<string, string> } | undefined;
  #attribute = '';
  #value = '';
  #unreadableText: string | undefined;

  constructor(text: string) {
    this.#whole = text;
  }

  read(): WrittenPack {
    while (this.#restartAt !== undefined && !hasTooManyLevels(this.#pack)) {
      this.#base = this.#restartAt;
      this.#restartAt = undefined;
      this.#tokenizer.reset();
      this.#tokenizer.write(this.#whole.slice(this.#base));
      this.#tokenizer.end();
    }
    return this.#pack;
  }

  onopentagname(start: number, end: number): void {
    this.#tag = { at: this.#base + start - 1, name: this.#slice(start, end).toLowerCase(), attributes: {} };
    if (this.#tag.name === 'level') this.#beginLevel(this.#tag.at).fields = this.#tag.attributes;
  }

  onattribname(start: number, end: number): void {
    this.#attribute = this.#slice(start, end).toLowerCase();
    this.#value = '';
    if (/["'<“”‘’]/.test(this.#attribute)) this.#breakTag(UNCLOSED_TAG);
  }

  onattribdata(start: number, end: number): void {
    this.#value += this.#slice(start, end);
  }

  onattribentity(codePoint: number): void {
    this.#value += String.fromCodePoint(codePoint);
  }

  onattribend(): void {
    if (!this.#tag) return;
    if (/^[“”„‘’]/.test(this.#value) && this.#attribute === 'data') this.#breakTag('use plain quotes, not curly ones');
    else if (KNOWN_ATTRIBUTES.has(this.#attribute)) this.#tag.attributes[this.#attribute] = this.#value;
    else if (this.#tag.name === 'row' && !('data' in this.#tag.attributes)) this.#tag.attributes.stray = '';
  }

  onopentagend(): void {
    if (!this.#tag) return;
    const { at, name, attributes } = this.#tag;
    this.#tag = undefined;
    if (name === 'levelinfo') {
      this.#pack.recognised = true;
      this.#pack.name ??= attributes.name;
    } else if (name === 'row') {
      if ('stray' in attributes && !('data' in attributes)) this.#break(at, 'a row has no data attribute');
      else this.#addRow(at, attributes.data ?? '');
    } else if (this.#level && name === UNREADABLE_TAG) {
      this.#unreadableText = '';
    } else if (this.#level && name !== 'level' && 'data' in attributes) {
      this.#break(at, `the tag ${quoted(name)} should be "row"`);
    }
  }

  onselfclosingtag(): void {
    const isLevel = this.#tag?.name === 'level';
    this.onopentagend();
    this.#unreadableText = undefined;
    if (isLevel) this.#level = undefined;
  }

  onclosetag(start: number, end: number): void {
    const name = this.#slice(start, end).toLowerCase();
    if (this.#level && name === UNREADABLE_TAG) {
      const message = `its markup was broken; the text is kept in <${UNREADABLE_TAG}>, to be put right by hand`;
      this.#level.broken = { at: this.#level.at, message, source: this.#unreadableText ?? '' };
      this.#unreadableText = undefined;
    } else if (name === 'level' || name === 'levelinfo') {
      this.#level = undefined;
    }
  }

  ontext(start: number, end: number): void {
    if (!this.#level) return;
    const text = this.#slice(start, end);
    if (this.#unreadableText !== undefined) this.#unreadableText += text;
    else if (text.trim()) this.#breakText(start + text.search(/\S/));
  }

  ontextentity(codePoint: number, end: number): void {
    const char = String.fromCodePoint(codePoint);
    if (this.#unreadableText !== undefined) this.#unreadableText += char;
    else if (this.#level && char.trim()) this.#breakText(end - 1);
  }

  oncdata(start: number, end: number, endOffset: number): void {
    this.ontext(start, end - endOffset);
  }

  oncomment(start: number, _end: number, endOffset: number): void {
    if (endOffset === 0) this.#break(this.#base + start - '<!--'.length, 'a comment is never closed with "-->"', true);
  }

  ondeclaration(): void {}

  onprocessinginstruction(): void {}

  onend(): void {
    if (this.#tag) this.#breakTag(UNCLOSED_TAG);
    else if (this.#level) this.#break(this.#level.at, 'the file ends before "</level>"');
  }

  #slice(start: number, end: number): string {
    return this.#whole.slice(this.#base + start, this.#base + end);
  }

  #beginLevel(at: number): WrittenLevel {
    this.#level = { at, fields: {}, rows: [] };
    this.#unreadableText = undefined;
    this.#pack.levels.push(this.#level);
    this.#pack.recognised = true;
    if (hasTooManyLevels(this.#pack)) this.#tokenizer.pause();
    return this.#level;
  }

  #addRow(at: number, text: string): void {
    if (!this.#level) this.#break(at, 'a row stands outside any <level>');
    else if (this.#level.rows.length < MAX_WRITTEN_ROWS) this.#level.rows.push({ at, text });
    else if (text.trim()) this.#break(at, 'far too many rows');
  }

  #breakText(offset: number): void {
    this.#break(this.#base + offset, 'text stands outside any <row data="…" />');
  }

  #breakTag(message: string): void {
    if (this.#tag) this.#break(this.#tag.at, message);
  }

  #break(at: number, message: string, toEnd = false): void {
    if (this.#restartAt !== undefined) return;
    NEXT_LEVEL.lastIndex = at + 1;
    const end = (toEnd ? undefined : NEXT_LEVEL.exec(this.#whole)?.index) ?? this.#whole.length;
    const level = this.#level ?? this.#beginLevel(at);
    level.broken = { at, message, source: this.#whole.slice(level.at, end).trimEnd() };
    this.#level = this.#tag = this.#unreadableText = undefined;
    this.#restartAt = end;
    this.#tokenizer.pause();
  }
}
