import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { parseSaved } from '../../../electron/saves/file-format.ts';
import { openCampaign, openNeighbour, standingOf } from '../../../renderer/caves/journey/bonus.ts';
import { piecesFound } from '../../../renderer/caves/journey/lantern.tsx';
import { islandsOf, stopTowards } from '../../../renderer/caves/journey/stops.ts';
import { MOST_STOPS, stopsOn } from '../../../renderer/caves/journey/trails.ts';
import { introduceWorld } from '../../../renderer/caves/journey/world-card.tsx';
import { BONUS_ENDING, ENDING, WORLDS, worldOf } from '../../../renderer/caves/journey/worlds.ts';
import { endingAfter } from '../../../renderer/caves/screens/ending.tsx';
import { parseAnyPack } from '../../../shared/caves/any-pack.ts';
import { levelKey, progressDocument } from '../../../shared/saves/progress.ts';
import { BUILT_IN } from '../../../tools/support/built-in.ts';
import { ROOT } from '../../../tools/support/bundle.ts';
import { libraryOf } from './packs.ts';

let boards = 0;
/** Every board differs, by the number that its floor spells in binary. */
function packOf(fileName: string, count: number, campaign = true) {
  const floor = () => (++boards).toString(2).replaceAll('0', '#').replaceAll('1', '%');
  const text = Array.from({ length: count }, () => `{\n*$!\n%%%\n${floor()}\n}\n`).join('');
  const { levels } = parseAnyPack('a.hl', new TextEncoder().encode(text));
  return { id: `${fileName}${campaign}`, name: fileName, fileName, campaign, levels };
}

/** A win with no help is worth two marks, since these levels store no solution. */
function progressWith(levels, rewound = true) {
  const wins = [{ moves: 'RR', rules: 'classic', rulesVersion: 1, rewound, hinted: false, date: '' }];
  return { levels: Object.fromEntries(levels.map((level) => [levelKey(level), { name: '', wins }])) };
}

const [ordinary, bonus, own] = [
  packOf('01-first-steps.xml', 85),
  packOf('09-heartstrings.xml', 15),
  packOf('09-heartstrings.xml', 2, false),
];
const needs = (progress, ...packs) => [...standingOf(progress, packs).locked.values()];

test('the bonus levels open at 20 marks and every 10 after, and their own marks count', () => {
  expect(needs(progressWith(ordinary.levels.slice(0, 19)), ordinary, bonus)).toEqual(
    bonus.levels.map((_, index) => 20 + 10 * index),
  );
  expect(needs(progressWith(ordinary.levels.slice(0, 10), false), ordinary, bonus)[0]).toBe(30);
  expect(needs(progressWith([...ordinary.levels.slice(0, 29), bonus.levels[0]]), ordinary, bonus)[0]).toBe(40);
  expect(needs(progressWith(ordinary.levels, false), ordinary, bonus)).toEqual([]);
});

test('a solved bonus level stays open', () => {
  expect(needs(progressWith([bonus.levels[14]]), ordinary, bonus).at(-1)).toBe(150);
});

test('whatever packs are removed or lengthened, winning the rest with no help opens every bonus level', () => {
  const longer = packOf('09-heartstrings.xml', 40);
  for (let count = 0; count <= 85; count++) {
    const left = { ...ordinary, levels: ordinary.levels.slice(0, count) };
    expect(needs(progressWith(left.levels, false), left, longer)).toEqual([]);
  }
});

test('going on and back visits every open level in order, and no locked one', async () => {
  const app = await libraryOf(ordinary, bonus, own);
  await fc.assert(
    fc.asyncProperty(fc.nat(85), fc.subarray(bonus.levels), fc.constantFrom(1, -1), async (wins, solved, offset) => {
      const progress = progressWith([...ordinary.levels.slice(0, wins), ...solved]);
      const open = bonus.levels.filter(
        (level) => solved.includes(level) || wins + solved.length >= 10 + 10 * level.number,
      );
      const way = [ordinary.levels[84], ...open, own.levels[0]];
      if (offset < 0) way.reverse();
      let entry = { pack: offset > 0 ? ordinary : own, level: way[0] };
      for (const level of way.slice(1)) {
        ({ entry } = await openNeighbour(app, progress, entry, offset));
        expect(entry.level).toBe(level);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a step between ordinary levels fetches no other pack', async () => {
  const app = await libraryOf(ordinary, bonus);
  await openNeighbour(app, progressWith([]), { pack: ordinary, level: ordinary.levels[0] }, 1);
  expect(app.calls).toEqual([ordinary.id]);
  expect(await openCampaign(app, progressWith([]))).toHaveLength(2);
});

test('a world that is unfinished keeps its piece of the lantern, and one that is removed does not', async () => {
  const { packs } = await libraryOf(ordinary, packOf('02-stonework.xml', 1), bonus);
  expect(piecesFound(progressWith(ordinary.levels), packs.value)).toEqual([true, false, ...Array(6).fill(true)]);
});

test('the story ends without the bonus levels, and they end it again only once Gran has the lantern', async () => {
  const second = packOf('02-stonework.xml', 1);
  const { packs } = await libraryOf(ordinary, second, bonus);
  const textAfter = (pack, ...others) => {
    const value = progressWith([pack, ...others].flatMap(({ levels }) => levels));
    return endingAfter({ packs, saves: { get: () => ({ value }) } }, { pack, level: pack.levels[0] }, true).text;
  };
  expect(textAfter(second, bonus)).toBe('Rufus has 7 of the lantern’s 8 pieces.');
  expect(textAfter(ordinary, second)).toBe(ENDING);
  expect(textAfter(bonus, second)).toBe('Every cave in this pack is solved.');
  expect(textAfter(bonus, ordinary, second)).toBe(BONUS_ENDING);
});

test('every pack of the campaign is a world with an island', () => {
  const packs = readdirSync(join(BUILT_IN, 'levels')).filter((name) => /^\d\d-/.test(name));
  expect(packs.map((fileName) => worldOf({ campaign: true, fileName }))).toEqual(WORLDS.slice(0, packs.length));
  expect(WORLDS.filter(({ id }) => !existsSync(join(ROOT, `renderer/art/islands/${id}.png`)))).toEqual([]);
});

test('a card that a stored player has seen stays seen, and any other opens', () => {
  const text = readFileSync(join(ROOT, 'tests/fixtures/saves/progress-worlds-format-1.json'), 'utf8');
  const { data } = parseSaved(progressDocument, text);
  const cardsFor = (pack) => {
    const open = vi.fn();
    introduceWorld({ saves: { get: () => ({ value: data }), change() {} }, screens: { open } }, pack, () => {});
    return open.mock.calls.length;
  };
  expect([ordinary, bonus, own].map(cardsFor)).toEqual([0, 1, 0]);
});

test('stops run from left to right, and never overlap', () => {
  for (const { trail } of WORLDS)
    for (let count = 1; count <= MOST_STOPS; count++) {
      const stops = stopsOn(trail, count);
      for (const [index, [x, y]] of stops.slice(1).entries()) {
        expect(x).toBeGreaterThan(stops[index][0]);
        expect(Math.hypot(x - stops[index][0], y - stops[index][1])).toBeGreaterThan(58);
      }
    }
});

test('a long pack has a stop for every level, and the arrows lead through them all', () => {
  const islands = islandsOf([ordinary, own, bonus]);
  const stops = islands.flatMap((island) => island.stops);
  expect(islands.map((island) => island.stops.length)).toEqual([15, 15, 15, 15, 15, 10, 15]);
  expect(stops.map((stop) => stopTowards(stops, stop, 'right').level)).toEqual([
    ...ordinary.levels.slice(1),
    ...bonus.levels,
    bonus.levels[14],
  ]);
  expect(stopTowards(stops, stops[0], 'left')).toBe(stops[0]);
  // The first trail is steep at its fifth stop, and flat on top of its hill.
  expect([stopTowards(stops, stops[4], 'up'), stopTowards(stops, stops[4], 'down')]).toEqual([stops[5], stops[3]]);
  expect(stopTowards(stops, stops[7], 'up')).toBeUndefined();
});
