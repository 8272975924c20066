// Compares a catalogue with the English that it should translate.
import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from '../../shared/words/phrase.ts';
import { campaignWords } from './campaign.ts';
import { type Literal, literalsUnder } from './phrases.ts';

type Part = ReturnType<IntlMessageFormat['getAst']>[number];
export type English = Record<'phrases' | 'campaign', Literal[]>;

export function allEnglish(): English {
  return { phrases: literalsUnder('renderer', 'shared', 'electron').phrases, campaign: campaignWords() };
}

/** One line for each. A missing entry is given as JSON, to be pasted into the catalogue. */
export function faultsIn(language: Language, english: English): string[] {
  return (['phrases', 'campaign'] as const).flatMap((section) => {
    const entries = language[section];
    const places = new Map(english[section].map(({ text, place }) => [text, place]));
    const missing = [...places]
      .filter(([text]) => !entries[text])
      .map(([text, place]) => `missing from ${section} (${place}): ${JSON.stringify(text)}: "",`);
    const wrong = Object.entries(entries).flatMap(([text, translation]) => {
      if (!places.has(text)) return `unused in ${section}: ${JSON.stringify(text)}`;
      const fault = section === 'phrases' && translation && faultInPhrase(language.tag, text, translation);
      return fault ? `${fault}: ${JSON.stringify(text)}` : [];
    });
    return [...missing, ...wrong];
  });
}

function faultInPhrase(tag: string, english: string, translation: string): string | undefined {
  let parts: Part[];
  try {
    parts = partsOf(translation);
  } catch (error) {
    return `malformed (${(error as Error).message})`;
  }
  const [wanted, found] = [partsOf(english), parts].map(placeholdersIn);
  if (found !== wanted) return `has the placeholders [${found}] instead of [${wanted}]`;
  const forms = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  const lacking = forms.filter((form) => parts.some((part) => 'pluralType' in part && !(form in part.options)));
  return lacking.length > 0 ? `lacks the plural forms [${lacking.sort().join(' ')}]` : undefined;
}

/** Those inside plurals and selects too. */
function partsOf(pattern: string): Part[] {
  const within = (part: Part): Part[] => [
    part,
    ...('options' in part ? Object.values(part.options).flatMap(({ value }) => value.flatMap(within)) : []),
  ];
  return new IntlMessageFormat(pattern, 'en', undefined, { ignoreTag: true }).getAst().flatMap(within);
}

/** With the cases that every language needs: those of a select, and a plural's `=0`. */
function placeholdersIn(parts: Part[]): string {
  const LITERAL = 0;
  const names = parts.flatMap((part) => {
    if (part.type === LITERAL || !('value' in part)) return [];
    const cases = 'options' in part ? Object.keys(part.options) : [];
    const needed = 'pluralType' in part ? cases.filter((name) => name === '=0') : cases;
    return [part.value, ...needed.map((name) => `${part.value}:${name}`)];
  });
  return [...new Set(names)].sort().join(' ');
}
