// Deep Delve caves in the editor.
import { strToU8 } from 'fflate';
import { type Message, message } from '../../../words/message.ts';
import { phrase } from '../../../words/phrase.ts';
import type { FieldValue, Inspection, LevelEditor } from '../../editing/level-editor.ts';
import type { Recording } from '../../engine.ts';
import { type CaveDefinition, DIFFICULTIES } from '../cave-definition.ts';
import { whatItLacks } from '../essentials.ts';
import { LEAST_SIDE, MOST_SIDE } from '../formats/bdcff/read-cave.ts';
import { MOST_STORY_LENGTH } from '../formats/bdcff/read-set.ts';
import { formatMovements, parseMovements, readReplay } from '../formats/bdcff/replays.ts';
import { isPlayer, rowsOf, scoreOf } from '../game.ts';
import { playMoves } from '../play.ts';
import { SET_THEME } from '../set.ts';
import { startGame } from '../start.ts';
import { type DraftCave, linesOf, propertiesOf, readDraft, VERSION, withLines, withSettings } from './draft-cave.ts';
import { type CaveField, fieldsOf, settingFrom } from './form.ts';
import { endOfCave, inserted, parse, type Span, section, spansOf, without } from './lines.ts';
import { lostAsMap, withMap } from './maps.ts';
import { BLOCKS } from './palette.ts';
import { formatSet, readDraftSet } from './set-files.ts';

const STARTER = {
  width: 40,
  height: 22,
  lines: ['DiamondsRequired=0', 'DiamondValue=10 15', 'CaveTime=150', 'CaveScheduling=ms'],
};

export const delveEditor: LevelEditor<DraftCave> = {
  title: phrase('Deep Delve'),
  about: phrase('A scrolling cave against the clock, with creatures and machines. It is saved as a .bd file.'),
  hintLabel: phrase('Story'),
  longestHint: MOST_STORY_LENGTH,
  pasteAdvice: phrase('Press {key} to put a cave here: a .bd file, or one [cave] section.'),
  defaultTheme: SET_THEME,
  blocks: BLOCKS,
  allowsManyHeroes: true,
  sides: { least: LEAST_SIDE, most: MOST_SIDE },
  formats: [
    {
      extension: '.bd',
      about: phrase('For Heartbreaker, GDash and other programs that read BDCFF.'),
      exportLabel: phrase('Export as .bd'),
      format: formatSet,
    },
  ],

  holds: (level) => 'inherited' in level,
  starter,
  inspect,
  withRows: (draft, rows) => withMap(draft, caveOf(draft), rows),
  withField,
  withWin,
  withoutRecordings: (draft, indexes) => withoutWins(draft, (_, index) => indexes.includes(index)),

  readsFile: (fileName) => /\.(bd|gds)$/i.test(fileName),
  readPack: readDraftSet,
  formatLevel: (cave) => formatSet({ name: cave.name, levels: [cave] }),
  parseLevel,
};

function starter(name: string, neighbour?: DraftCave): DraftCave {
  const { width, height, lines } = STARTER;
  const rows = Array.from({ length: height }, () => `W${'.'.repeat(width - 2)}W`);
  rows[0] = rows[height - 1] = 'W'.repeat(width);
  rows[2] = `${'W.P.d'.padEnd(width - 1, '.')}W`;
  rows[height - 3] = `W${'X.W'.padStart(width - 1, '.')}`;
  const text = section('cave', [`Size=${width} ${height}`, ...lines, ...section('map', rows)]).join('\n');
  return { name, author: neighbour?.author ?? '', rules: 'boulder', text, inherited: VERSION, codes: {} };
}

/** Only for a draft that can be read. */
function caveOf(draft: DraftCave): CaveDefinition {
  const [entry] = readDraft(draft).caves;
  if (!entry?.playable) throw new Error('This cave cannot be edited.');
  return entry.cave;
}

function inspect(draft: DraftCave): Inspection {
  const { caves, problems } = readDraft(draft);
  const [entry] = caves;
  if (!entry?.playable) {
    const faults = [{ message: entry?.reason ?? problems[0].message }];
    return { source: draft.text, faults, recordings: [], fields: [] };
  }
  const { playable: _, story: __, ...level } = entry;
  const { cave } = level;
  const [left, top, right, bottom] = cave.visible;
  const visible = { column: left, row: top, columns: right - left + 1, rows: bottom - top + 1 };
  const boards: string[][] = [];
  let fields: CaveField[] | undefined;
  return {
    rowsAt: (difficulty) => {
      boards[difficulty] ??= rowsOf(startGame(cave, { difficulty }));
      return boards[difficulty];
    },
    faults: faultsOf(cave).map((fault) => ({ message: fault })),
    level: { ...level, rules: 'boulder' },
    recordings: winsOf(draft).map(({ recording }) => recording),
    // A save inspects every cave, and needs none of their fields.
    get fields(): CaveField[] {
      fields ??= fieldsOf(cave, propertiesOf(draft).settings);
      return fields;
    },
    visible: visible.columns < cave.width || visible.rows < cave.height ? visible : undefined,
    lostByDrawing: () => lostAsMap(cave),
  };
}

function faultsOf(cave: CaveDefinition): Message[] {
  const { lacks } = whatItLacks(cave);
  const lacksHero = lacks === 'hero' || (lacks && !startGame(cave).cells.some(isPlayer));
  return [...(lacksHero ? [message('noHero')] : []), ...(lacks === 'exit' ? [message('noExit')] : [])];
}

function withField(draft: DraftCave, id: string, values: FieldValue[]): DraftCave {
  const { settings } = propertiesOf(draft);
  const field = fieldsOf(caveOf(draft), settings).find((each) => each.id === id);
  return field ? withSettings(draft, { ...settings, [field.setting]: settingFrom(field, values, settings) }) : draft;
}

/** The replays that claim a win and can be played, and where each is among the cave's lines. */
function winsOf(draft: DraftCave): { recording: Recording; span: Span }[] {
  const lines = linesOf(draft);
  const spans = spansOf(lines, 'replay');
  return parse(lines).caves[0].replays.flatMap((written, index) => {
    const { claimsWin, difficulty, seed, movements } = readReplay(written);
    const moves = parseMovements(movements, true);
    const isUsable = claimsWin && typeof moves === 'string' && DIFFICULTIES.some((known) => known === difficulty);
    return isUsable ? { recording: { difficulty, seed, moves }, span: spans[index] } : [];
  });
}

function withoutWins(draft: DraftCave, isUnwanted: (recording: Recording, index: number) => boolean): DraftCave {
  const spans = winsOf(draft).flatMap(({ recording, span }, index) => (isUnwanted(recording, index) ? [span] : []));
  return withLines(draft, without(linesOf(draft), spans));
}

function withWin(draft: DraftCave, { difficulty = 1, seed = 0, moves }: Recording): DraftCave {
  const lines = linesOf(withoutWins(draft, (recording) => recording.difficulty === difficulty));
  const score = scoreOf(playMoves(startGame(caveOf(draft), { difficulty, seed }), moves));
  const replay = section('replay', [
    `Level=${difficulty}`,
    // Other programs read a signed number.
    `RandomSeed=${seed | 0}`,
    `Score=${score}`,
    'Success=true',
    `Movements=${formatMovements(moves)}`,
  ]);
  return withLines(draft, inserted(lines, endOfCave(lines), replay));
}

function parseLevel(text: string, blank: DraftCave): { level: DraftCave } | { problem: Message } {
  if (!/^\s*\[cave\]/im.test(text)) return { problem: message('textHoldsNoLevel') };
  const file = /^\s*\[bdcff\]/im.test(text) ? text : `[BDCFF]\n${VERSION}\n${text}`;
  const read = readDraftSet('cave.bd', strToU8(file));
  if ('refusal' in read) return { problem: read.refusal };
  const [level] = read.pack.levels;
  const { rowsAt, faults } = inspect(level);
  return rowsAt ? { level: { ...level, author: level.author || blank.author } } : { problem: faults[0].message };
}
