import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { readSet } from '../../shared/caves/delve/formats/bdcff/read-set.ts';
import type { Game } from '../../shared/caves/delve/game.ts';
import type { Move } from '../../shared/caves/delve/moves.ts';
import { startGame } from '../../shared/caves/delve/start.ts';
import { tick } from '../../shared/caves/delve/tick.ts';
import { createRandom, nextBelow } from '../../shared/random.ts';
import { cpuMilliseconds } from './cpu-clock.ts';
import { realCaves } from './real-caves.ts';
import { report } from './report.ts';

/** The commit to compare with. It had only the basic elements, and passed over every cell twice in each tick. */
const BASELINE = 'd192f7e';
const TICKS_A_GAME = 300;
const ROUNDS = 5;

interface Rules {
  readSet: typeof readSet;
  startGame: typeof startGame;
  tick: typeof tick;
}

/** The baseline's rules, taken from Git and bundled as today's are. */
async function loadBaseline(): Promise<Rules> {
  const folder = resolve('node_modules', '.cache', BASELINE);
  mkdirSync(folder, { recursive: true });
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), BASELINE, 'shared']);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder });
  const modules = ['bdcff/read-set', 'start', 'tick'];
  writeFileSync(
    join(folder, 'rules.ts'),
    modules.map((name) => `export * from './shared/boulder/${name}.ts';`).join(''),
  );
  const bundler = resolve('node_modules', 'rolldown', 'bin', 'cli.mjs');
  execFileSync(process.execPath, [bundler, 'rules.ts', '-m', '-p', 'node', '-f', 'cjs', '-o', 'rules.cjs'], {
    cwd: folder,
  });
  return (await import(pathToFileURL(join(folder, 'rules.cjs')).href)).default;
}

/** Plays the same random moves in every tenth real cave of 40 by 22 cells, under today's rules and the baseline's. */
export async function benchDelveTicks(): Promise<void> {
  const caves = realCaves().filter(
    ({ level: { cave } }, index) => index % 10 === 0 && cave.width * cave.height === 880,
  );
  if (caves.length === 0) return;
  const old = await loadBaseline();
  const random = createRandom(1);
  const moves = Array.from({ length: TICKS_A_GAME / 3 }, () => 'UDLR.'[nextBelow(random, 5)].repeat(3)).join('');
  const pairs = caves.flatMap(({ path, number, level }) => {
    const entry = path.endsWith('.bd') ? old.readSet(path, readFileSync(path)).caves[number - 1] : undefined;
    return entry?.playable ? { now: level.cave, before: entry.cave } : [];
  });

  function time(rules: Pick<Rules, 'tick'>, games: Game[]): number {
    const began = cpuMilliseconds();
    for (const game of games) for (const move of moves) rules.tick(game, move as Move);
    return (1000 * games.reduce((ticks, game) => ticks + game.tick, 0)) / (cpuMilliseconds() - began);
  }

  // The best round of each counts, which leaves out the compiler's warming up.
  const best = { now: 0, before: 0, all: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    const [now, before] = [pairs.map((pair) => startGame(pair.now)), pairs.map((pair) => old.startGame(pair.before))];
    best.all = Math.max(
      best.all,
      time(
        { tick },
        caves.map(({ level }) => startGame(level.cave)),
      ),
    );
    best.now = Math.max(best.now, time({ tick }, now));
    best.before = Math.max(best.before, time(old, before));
    if (now.some((game, index) => game.tick !== before[index].tick || game.clock !== before[index].clock))
      throw new Error(`A game went otherwise under ${BASELINE}.`);
  }
  const [now, before, all] = [best.now, best.before, best.all].map((speed) => Math.round(speed).toLocaleString('en'));
  const detail = `${now} ticks a second against ${before}, in the ${pairs.length} caves that both can play`;
  report(`Deep Delve ticks, against ${BASELINE}`, best.now / best.before, 'x', { atLeast: 2 }, detail);
  console.log(`       ${all} a second in all ${caves.length} caves, with later elements and .gds sets.`);
}
