// A phrase is English in ICU MessageFormat. It is also the key under which a translation is found.
// A note for the translator may follow ` // `. It is never shown, and gives each sense of a word a key of its own.

declare const marked: unique symbol;
/** English that a table holds, to be translated when it is shown. */
export type Phrase<English extends string = string> = English & { readonly [marked]: English };

type Before<Text extends string, End extends string> = Text extends `${infer Head}${End}${string}` ? Head : Text;
type AsName<Text extends string> = Text extends '' | `${string}${' ' | '#' | '{' | "'"}${string}` ? never : Text;
/** The `name` of every `{name}` and `{name, plural, …}`. A branch of one bare word would pass for a name too. */
type NamesIn<English extends string> = English extends `${string}{${infer Rest}`
  ? AsName<Before<Before<Rest, '}'>, ','>> | NamesIn<Rest>
  : never;

/** The argument that follows a phrase: its values, if it has any. */
export type ValuesFor<English extends string, Value = string | number> = [NamesIn<English>] extends [never]
  ? []
  : [values: Record<NamesIn<English>, Value>];

/** Translations, by their English. */
export interface Catalogue {
  phrases: Readonly<Record<string, string>>;
  /** Plain text: the names and hints in the game's own level files, and the names of its worlds. */
  campaign: Readonly<Record<string, string>>;
}

export interface Language extends Catalogue {
  /** Such as `pl`. It picks the plural forms and the way to write numbers. */
  tag: string;
}

export const ENGLISH: Language = { tag: 'en', phrases: {}, campaign: {} };

/** Marks a literal for translators. */
export function phrase<const English extends string>(english: English): Phrase<English> {
  return english as Phrase<English>;
}
