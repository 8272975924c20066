import { QuoteType, Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { type Message, message } from '../../../words/message.ts';
import type { Flaw } from './written.ts';

/** The tokenizer is lenient, and accepts the stray characters of a typo as a name. */
const NOT_A_NAME = /[^\w:.\-\u00c0-\ufeff]/;
const TAG_END = /\s*>/y;
const BROKEN_TAG = message('brokenTag');

/** Names are in lower case. */
export interface Tag {
  at: number;
  name: string;
  attributes: { name: string; asTyped: string; value: string }[];
}

/** Offsets count from the start of the whole text, and an `end` is the one just past a tag. */
export interface MarkupListener {
  open(tag: Tag, end: number): void;
  close(name: string, end: number): void;
  text(text: string, at: number): void;
  /** A comment or a processing instruction, other than the XML declaration. */
  aside(): void;
  /** `tag` is the part of the broken tag that was read. An `endless` flaw swallows all the text that follows. */
  broken(flaw: Flaw, cause: { tag?: Tag; endless?: boolean }): void;
  finished(): void;
}

/**
 * Turns XML into tags and text. It listens to the tokenizer alone, which accepts a bare `&` or `<` in a value, expands
 * no defined entity, keeps no stack of elements, and can be stopped and started anywhere.
 */
export class MarkupScanner implements TokenizerCallbacks {
  /** How far the tokenizer is known to have run. */
  reached = 0;
  readonly #whole: string;
  readonly #listener: MarkupListener;
  readonly #tokenizer = new Tokenizer({ xmlMode: true }, this);
  /** The tokenizer's offsets count from here. */
  #from = 0;
  #to = 0;
  #tag: Tag | undefined;
  #attribute = '';
  #value = '';

  constructor(text: string, listener: MarkupListener) {
    this.#whole = text;
    this.#listener = listener;
  }

  scan(from: number, to: number): void {
    this.#from = this.reached = from;
    this.#to = to;
    this.#tokenizer.reset();
    this.#tokenizer.write(this.#whole.slice(from, to));
    this.#tokenizer.end();
  }

  stop(): void {
    this.#tag = undefined;
    // Only pausing would let it run on to the next ">", however far away that is.
    this.#tokenizer.reset();
    this.#tokenizer.pause();
  }

  onopentagname(start: number, end: number): void {
    this.#tag = { at: this.#from + start - 1, name: this.#slice(start, end).toLowerCase(), attributes: [] };
    if (NOT_A_NAME.test(this.#tag.name)) this.#breakTag(BROKEN_TAG);
  }

  onattribname(start: number, end: number): void {
    this.#attribute = this.#slice(start, end);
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
    const [asTyped, value] = [this.#attribute, this.#value];
    if (quote === QuoteType.Unquoted && /^[“”„‘’]/.test(value)) this.#breakTag(message('curlyQuotes'));
    else this.#tag?.attributes.push({ name: asTyped.toLowerCase(), asTyped, value });
  }

  onopentagend(end: number): void {
    const tag = this.#tag;
    this.#tag = undefined;
    if (tag) this.#listener.open(tag, this.#from + end + 1);
  }

  onselfclosingtag(end: number): void {
    const tag = this.#tag;
    this.onopentagend(end);
    if (tag) this.#listener.close(tag.name, this.#from + end + 1);
  }

  onclosetag(start: number, end: number): void {
    const name = this.#slice(start, end).toLowerCase();
    TAG_END.lastIndex = this.#from + end;
    if (TAG_END.test(this.#whole)) this.#listener.close(name, TAG_END.lastIndex);
    else this.#listener.broken({ at: this.#from + start, message: BROKEN_TAG }, {});
  }

  ontext(start: number, end: number): void {
    // The tokenizer gives a start of -1 when the text ends inside a tag.
    if (start >= 0) this.#listener.text(this.#slice(start, end), this.#from + start);
  }

  ontextentity(codePoint: number, end: number): void {
    this.#listener.text(String.fromCodePoint(codePoint), this.#from + end - 1);
  }

  oncdata(start: number, end: number, endOffset: number): void {
    this.ontext(start, end - endOffset);
  }

  oncomment(start: number, _end: number, endOffset: number): void {
    const at = this.#from + start - '<!--'.length;
    if (endOffset > 0) this.#listener.aside();
    else this.#listener.broken({ at, message: message('commentNeverClosed') }, { endless: true });
  }

  ondeclaration(start: number, end: number): void {
    this.ontext(start - '<!'.length, end + '>'.length);
  }

  onprocessinginstruction(start: number, end: number): void {
    if (!/^xml\s[^<]*$/i.test(this.#slice(start, end))) this.#listener.aside();
  }

  onend(): void {
    this.reached = this.#to;
    if (this.#tag) this.#breakTag(BROKEN_TAG);
    else this.#listener.finished();
  }

  #slice(start: number, end: number): string {
    this.reached = this.#from + end;
    return this.#whole.slice(this.#from + start, this.reached);
  }

  #breakTag(cause: Message): void {
    const tag = this.#tag;
    if (tag) this.#listener.broken({ at: tag.at, message: cause }, { tag });
  }
}
