import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatHlPack } from '../../../shared/caves/heartlight/formats/write-hl.ts';
import { formatCode, formatReplayFile, parseCode, parseReplayFile } from '../../../shared/caves/trades.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { createRandom, nextBelow } from '../../../shared/random.ts';
import { readCampaign } from '../../../tools/campaign/packs.ts';

const TRADE = {
  type: 'hl',
  level: 'level-name: Żółw\nlevel-rules: dash\n{\n*.$.!\n%%%%%\n}\n',
  replay: { moves: 'RR.RR' },
} as const;
const CODE = formatCode(TRADE);
const fixture = (name) => readFileSync(new URL(`../../fixtures/trades/${name}`, import.meta.url), 'utf8');

test('a code and a file of format 1 still open', () => {
  expect(parseCode(fixture('code-format-1.txt'))).toEqual({ trade: TRADE });
  expect(parseReplayFile(fixture('format-1.hbreplay'))).toEqual({ trade: TRADE });
  expect(parseReplayFile(formatReplayFile(TRADE))).toEqual({ trade: TRADE });
});

test('every level of the campaign, with its solution as a replay, is one short line of letters and digits', () => {
  const levels = readCampaign('levels')
    .flatMap((pack) => pack.levels)
    .filter(({ rules }) => rules !== 'boulder');
  expect(levels.length).toBeGreaterThanOrEqual(75);
  for (const level of levels) {
    const trade = {
      type: 'hl',
      level: formatHlPack({ name: level.name, levels: [level] }),
      replay: { moves: level.solution },
    };
    const code = formatCode(trade);
    expect(code).toMatch(/^HB1-[0-9A-Za-z]{1,600}-HB$/);
    expect(parseCode(code)).toEqual({ trade });
  }
});

test.for([
  ['among words', `Try this - it's hard: ${CODE}. Good luck - Ann`],
  ['in backticks', `\`\`\`\n${CODE}\n\`\`\``],
  ['wrapped and quoted by mail', CODE.replace(/.{30}/g, '$&\r\n> ')],
  ['with invisible breaks', CODE.replace(/[a-z]/g, '$&\u200b')],
  ['with its dashes prettified', CODE.replaceAll('-', '–')],
])('a code survives being %s', ([, text]) => expect(parseCode(text)).toEqual({ trade: TRADE }));

test.for([
  ['hello', 'noCode'],
  [CODE.slice(0, -20), 'codeCutShort'],
  [CODE.slice(0, 30) + CODE.slice(40), 'codeDamaged'],
  ['HB1--HB', 'codeDamaged'],
  [CODE.replace('HB1', 'HB2'), 'tradeFromNewer'],
  [`HB1-${'a'.repeat(5_000_000)}-HB`, 'codeTooLong'],
])('a bad code is refused with its cause: %$', ([text, code]) =>
  expect(parseCode(text)).toMatchObject({ refusal: { code } }),
);

test('no changed letter goes unnoticed', () => {
  const property = fc.property(
    fc.integer({ min: 4, max: CODE.length - 4 }),
    fc.constantFrom(...'0aZ9q'),
    (at, letter) => {
      fc.pre(CODE[at] !== letter);
      expect(parseCode(CODE.slice(0, at) + letter + CODE.slice(at + 1))).toHaveProperty('refusal');
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a replay too long for a line has no code, and a file that is no replay says so', () => {
  const random = createRandom(1);
  const moves = Array.from({ length: 8 * LIMITS.codeLength }, () => 'UDLR.'[nextBelow(random, 5)]).join('');
  expect(formatCode({ ...TRADE, replay: { moves } })).toBeUndefined();
  expect(['', 'null', '{"format":1}', '{"format":2}'].map((text) => parseReplayFile(text).refusal.code)).toEqual([
    ...Array(3).fill('replayFileDamaged'),
    'tradeFromNewer',
  ]);
});

test.for(['code-after-words.txt', 'code-after-cut-code.txt'])('the whole code in %s is found', (name) => {
  const text = fixture(`../awkward/${name}`);
  expect(parseCode(text)).toEqual({ trade: parseCode(text.slice(text.lastIndexOf('HB1-'))).trade ?? expect.fail() });
});

test('a sound code is found after any false starts, and words alone are no code', () => {
  const start = fc.constantFrom('HB 2 - hard', 'HB1-', CODE.slice(0, 30), `${CODE.slice(0, 30)}-HB`, 'HB7-x-HB', ' ');
  fc.assert(
    fc.property(fc.array(start, { maxLength: 6 }), (starts) => {
      expect(parseCode(starts.join('') + CODE)).toEqual({ trade: TRADE });
    }),
    { seed: 1 },
  );
  expect(parseCode('Try my HB 2 - it is hard!').refusal.code).toBe('noCode');
});
