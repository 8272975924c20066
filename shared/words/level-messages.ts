import { phrase } from './phrase.ts';

/** About the text of a level file. The English is part of the output of `check --json`, and so stays as it is. */
export const LEVEL_MESSAGES = {
  noSuchLevel: phrase('There is no playable level {number}.'),
  startsAtFirstLevel: phrase('The game starts at the first.'),
  levelFileTooLarge: phrase('The file is too large: the limit for a level file is {mebibytes} MiB.'),
  tooManyLevels: phrase('The file has too many levels: the limit is {limit, number}.'),
  noXmlLevels: phrase('The file holds no levels: it has no <level> element.'),
  noHlLevels: phrase('The file holds no levels: it has no line with only "\'{\'".'),
  problemsNotListed: phrase(
    '{count, plural, one {{count} more problem from here on is} other {{count} more problems from here on are}} not listed.',
  ),
  notUtf8: phrase(
    'The text on this line is not UTF-8, so the encoding had to be assumed and names may be garbled. In a text editor, correct this line and save the file as UTF-8.',
  ),
  packUnreadable: phrase('The file could not be read.'),
  packNotOpened: phrase('It was not opened.'),
  editorUnanswered: phrase('The game does not answer, and may have been stopped.'),
  editorKeepsWork: phrase('Start it again. Until you leave this page, Copy can still take a level out of the editor.'),
  textTooLongForLevel: phrase('The text is too long to be a level.'),
  textHoldsNoLevel: phrase('The text holds no level.'),

  // Each of these says where, and takes one of the clauses below as its `flaw`.
  inLevel: phrase('Level {number}: {flaw}.'),
  inNamedLevel: phrase('Level {number} "{name}": {flaw}.'),
  outsideLevels: phrase('Outside the levels: {flaw}.'),
  inPastedText: phrase('The text is not a level: {flaw}.'),

  noHero: phrase('no hero (*)'),
  noExit: phrase('no exit (!)'),
  secondHero: phrase('two heroes (*), the second at row {row}, column {column}'),
  unknownCharacter: phrase('unknown character {character} at row {row}, column {column}'),
  tabInRow: phrase('unknown character (a tab; use spaces) at row {row}, column {column}'),
  tooManyColumns: phrase('too many columns (a row has at most {most}) at row {row}, column {column}'),
  tooManyRows: phrase('too many rows (a level has at most {most})'),
  rowPastTheLast: phrase('too many rows (a level has at most {most}) at row {row}, column {column}'),
  unknownRules: phrase('unknown rules "{rules}": use dash or classic'),
  solutionTooLong: phrase('its solution is ignored: it is too long'),
  solutionNotMoves: phrase('its solution is ignored: moves are U, D, L, R and "."'),
  solutionLoses: phrase('its solution does not win: the hero is lost on move {move}'),
  solutionStopsShort: phrase(
    'its solution does not win: the moves end with {hearts, plural, one {# heart} other {# hearts}} left',
  ),

  brokenTag: phrase('a tag is broken: look for a missing quote, space or ">"'),
  curlyQuotes: phrase('it has curly quotes where plain ones belong'),
  rowWithoutData: phrase('a row has no data attribute'),
  misspeltRow: phrase('the tag "{tag}" should be "row"'),
  rowOutsideLevel: phrase('a row stands outside any <level>'),
  textOutsideRow: phrase('text stands outside any <row data="…" />'),
  commentNeverClosed: phrase('a comment is never closed with "-->"'),
  fileEndsBefore: phrase('the file ends before "{ending}"'),
  levelNeverClosed: phrase('no "</level>" closes it'),
  slashMissing: phrase('the "<level>" at its end should be "</level>"'),
  misspeltAttribute: phrase('the attribute "{typed}" is ignored: it should probably be "{meant}"'),
  misspeltKey: phrase('the line with "{typed}:" is ignored: it should probably start with "{meant}:"'),
  misspeltRoot: phrase('the tag "{tag}" should be "levelInfo"'),
  rulesOnPack: phrase('the attribute "{typed}" of <levelInfo> is ignored: put "Rules" on each <level>'),
  keptAsUnreadable: phrase('its markup was broken, and is kept in <unreadable> to be put right by hand'),
  noOpeningBrace: phrase('no line with "\'{\'" opens it'),
  noClosingBrace: phrase('no line with "}" closes it'),
};
