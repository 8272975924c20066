// Heartlight levels in the editor.

import { phrase } from '../../../words/phrase.ts';
import type { Block, FileFormat, Inspection, LevelEditor, Loss } from '../../editing/level-editor.ts';
import { BLOCKS, type BlockRow, HEART, HERO, LEVEL_BLOCKS } from '../blocks.ts';
import { levelProblems } from '../formats/board.ts';
import { type DraftLevel, isUnparsed, readDraftPack } from '../formats/draft.ts';
import { faultsOfUnparsed, formatLevelText, parseLevelText } from '../formats/level-text.ts';
import { beyondHl, formatHlPack } from '../formats/write-hl.ts';
import { formatXmlPack } from '../formats/write-xml.ts';
import { RULES_NAMES, type RulesName } from '../rule-set.ts';
import { starterLevel, withoutIdling } from './levels.ts';

const MIRRORED: Record<string, string> = { '<': '>', '>': '<' };

const XML: FileFormat<DraftLevel> = {
  extension: '.xml',
  about: phrase('For Heartbreaker and XNADash. It keeps names, rules, hints and solutions.'),
  exportLabel: phrase('Export as XML'),
  exportsPlayableOnly: true,
  format: formatXmlPack,
};

const HL_LOSSES = {
  dashRules: phrase('The dash rules of {dashRules, plural, one {# level} other {# levels}}'),
  names: phrase('{names, plural, one {# level name} other {# level names}}'),
  hints: phrase('{hints, plural, one {# hint} other {# hints}}'),
  solutions: phrase('{solutions, plural, one {# solution} other {# solutions}}'),
  unreadable: phrase('{unreadable, plural, one {# level} other {# levels}} that could not be read'),
};

const HL: FileFormat<DraftLevel> = {
  extension: '.hl',
  about: phrase('For Heartlight. Heartbreaker reads all of it, but other programs will miss these:'),
  exportLabel: phrase('Export as .hl'),
  losses(pack): Loss[] {
    const values: Record<string, number> = beyondHl(pack);
    const counted = Object.entries(HL_LOSSES).flatMap(([name, text]) => (values[name] > 0 ? { text, values } : []));
    return [...counted, { text: phrase('The name of the pack') }];
  },
  format: formatHlPack,
};

export const heartlightEditor: LevelEditor<DraftLevel> = {
  title: phrase('Caves'),
  about: phrase('A puzzle on one screen, with bombs, balloons and tunnels. The solver can prove it.'),
  hintLabel: phrase('Hint'),
  longestHint: 500,
  pasteAdvice: phrase('Press {key} to put a level here: as XML, as .hl, or as bare rows.'),
  blocks: LEVEL_BLOCKS.map(paletteBlock),
  formats: [XML, HL],

  holds: (level) => 'rows' in level,
  starter: starterLevel,
  inspect,
  withRows: (level, rows) => ({ ...level, rows }),
  withField: (level, _, [rules]) => ({ ...level, rules: rules as RulesName }),
  withWin: (level, { moves }) => (isUnparsed(level) ? level : { ...level, solution: withoutIdling(level, moves) }),
  withoutRecordings: ({ solution: _, ...level }) => level,

  readsFile: (fileName) => /\.(xml|hl)$/i.test(fileName),
  readPack: readDraftPack,
  formatLevel: formatLevelText,
  parseLevel: (text, blank) => parseLevelText(text, starterLevel(blank.name, blank)),
};

function paletteBlock(row: BlockRow): Block {
  const { char, name, look } = row;
  const help = row.help !== 'none' && 'under' in row.help ? BLOCKS[row.help.under].help : row.help;
  return {
    char,
    name,
    look,
    help: help !== 'none' && 'text' in help ? help.text : undefined,
    isEveryday: true,
    // XNADash writes a bomb as B.
    signs: char === '&' ? '&Bb' : char,
    mirrored: MIRRORED[char],
    role: row === BLOCKS[HERO] ? 'hero' : row === BLOCKS[HEART] ? 'heart' : undefined,
  };
}

function inspect(level: DraftLevel): Inspection {
  if (isUnparsed(level)) {
    const faults = faultsOfUnparsed(level).map((message) => ({ message }));
    return { source: level.source ?? level.rows.join('\n'), faults, recordings: [], fields: [] };
  }
  const faults = levelProblems(level.rows);
  return {
    rowsAt: () => level.rows,
    faults,
    level: faults.length === 0 ? level : undefined,
    recordings: level.solution ? [{ moves: level.solution }] : [],
    fields: [
      {
        id: 'rules',
        label: phrase('Rules'),
        type: 'choice',
        options: RULES_NAMES.map((name) => [name, name]),
        values: [level.rules],
      },
    ],
  };
}
