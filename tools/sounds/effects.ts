import type { EffectName } from '../../shared/asset-names.ts';
import { echo, glide, type Layer, midi, mix, noise, type Timbre, tone, tremble } from './synth.ts';

const PURE: Timbre = [[1, 1]];
// biome-ignore format: one line an instrument
const [BELL, WOOD, THUD, HORN, REED]: Timbre[] = [
  [[1, 1], [2, 0.3], [3, 0.1], [4.2, 0.05]],
  [[1, 1], [3.9, 0.2]],
  [[1, 1], [2.1, 0.55], [3.4, 0.3]],
  [[1, 1], [2, 0.6], [3, 0.42], [4, 0.25], [5, 0.14], [6, 0.07]],
  [[1, 1], [2, 0.15], [3, 0.33], [5, 0.12]],
];

/** Notes by MIDI number, `gap` seconds apart. Every tune is in C, so effects that overlap agree. */
function run(timbre: Timbre, notes: number[], start: number, gap: number, decay: number, gain = 1): Layer[] {
  return notes.map((note, i) => [
    start + i * gap,
    gain,
    tone(timbre, midi(note), decay, timbre === HORN ? 0.014 : 0.004),
  ]);
}

export const EFFECTS: Record<EffectName, () => Float64Array> = {
  Heart: () => echo(mix(0.42, [...run(BELL, [79], 0, 0, 0.05, 0.75), ...run(BELL, [84], 0.055, 0, 0.11)]), 0.1),
  // The knock above the thud is what small speakers reproduce.
  Stone: () =>
    mix(0.22, [
      [0, 1, tone(THUD, glide(170, 85, 0.07), 0.055)],
      [0, 0.7, noise(glide(750, 300, 0.08), 1.5, 0.03)],
      [0.06, 0.14, noise(glide(1300, 800, 0.05), 2, 0.025)],
    ]),
  Bomb: () =>
    echo(
      mix(0.9, [
        [0, 0.8, tone(THUD, glide(130, 42, 0.25), 0.18)],
        [0, 1, noise(glide(950, 130, 0.35), 0.8, 0.22)],
        [0.03, 0.6, tremble(noise(glide(320, 90, 0.8), 1, 0.32, 0.04), 17, 0.5)],
      ]),
      0.16,
    ),
  Exit: () =>
    echo(
      mix(1.1, [
        ...run(REED, [67, 72, 76, 79], 0, 0.08, 0.09),
        ...run(BELL, [84, 88], 0.34, 0.012, 0.28, 0.65),
        ...run(REED, [60, 67, 76], 0.34, 0, 0.3, 0.35),
      ]),
      0.14,
    ),
  Select: () => mix(0.13, [[0, 1, tone(WOOD, glide(520, 784, 0.025), 0.035)]]),
  Pop: () =>
    mix(0.2, [
      [0, 1, tone(PURE, glide(260, 900, 0.045), 0.026, 0.002)],
      [0, 0.25, noise(glide(1900, 1200, 0.02), 1.5, 0.008, 0.002)],
      [0.045, 0.5, tone(PURE, glide(480, 1320, 0.04), 0.022)],
      [0.085, 0.22, tone(PURE, glide(700, 1760, 0.04), 0.02)],
    ]),
  Dig: () =>
    mix(0.1, [
      [0, 1, noise(glide(900, 500, 0.06), 1, 0.024, 0.008)],
      [0.025, 0.4, noise(glide(1900, 1200, 0.05), 1.2, 0.02, 0.008)],
      [0, 0.5, tone(PURE, glide(190, 120, 0.05), 0.022, 0.006)],
    ]),
  Push: () =>
    mix(0.22, [
      [0, 1, tremble(noise(glide(330, 460, 0.18), 2.2, 0.14, 0.025), 42, 0.6)],
      [0, 0.35, tone(THUD, glide(95, 110, 0.15), 0.1, 0.02)],
    ]),
  Fuse: () =>
    mix(0.4, [
      [0, 0.8, noise(glide(1400, 2800, 0.04), 2, 0.025)],
      [0.02, 0.7, tremble(noise(glide(3200, 4400, 0.3), 2.5, 0.24, 0.03), 31, 0.55)],
    ]),
  Open: () =>
    echo(
      mix(0.95, [
        [0, 0.7, tone(WOOD, glide(260, 196, 0.03), 0.035)],
        ...run(BELL, [72, 74, 79, 81, 86, 91], 0.06, 0.055, 0.19, 0.6),
      ]),
      0.2,
    ),
  Tunnel: () =>
    echo(
      mix(0.32, [
        [0, 1, noise(glide(320, 1500, 0.2), 5, 0.11, 0.06)],
        [0, 0.8, tone(REED, glide(196, 587, 0.18), 0.09, 0.03)],
      ]),
      0.12,
    ),
  Lose: () =>
    echo(
      mix(1.05, [
        ...run(REED, [67, 63, 62], 0, 0.14, 0.09),
        [0.42, 1, tremble(tone(REED, glide(262, 233, 0.6), 0.3, 0.01), 7, 0.4)],
        [0.42, 0.4, tone(REED, glide(131, 116.5, 0.6), 0.3, 0.01)],
      ]),
      0.1,
    ),
  Click: () => mix(0.06, [[0, 1, tone(WOOD, midi(79), 0.014, 0.002)]]),
  Fanfare: () =>
    echo(
      mix(1.75, [
        ...run(HORN, [64, 67, 72], 0, 0.09, 0.06),
        ...run(HORN, [69, 74], 0.28, 0.22, 0.14, 0.8),
        ...run(HORN, [53, 60], 0.28, 0, 0.13, 0.4),
        ...run(HORN, [55, 71], 0.5, 0, 0.13, 0.4),
        ...run(HORN, [48, 60, 67, 72, 76], 0.74, 0.006, 0.5, 0.45),
        ...run(BELL, [84, 88, 91, 96], 0.82, 0.08, 0.2, 0.25),
      ]),
      0.15,
    ),
  // Two cracks of a shell, and out he pops.
  Hatch: () =>
    echo(
      mix(0.44, [
        [0, 0.5, noise(glide(1500, 900, 0.02), 2, 0.012)],
        [0.07, 0.7, noise(glide(1700, 1000, 0.02), 2, 0.014)],
        [0.13, 0.9, tone(REED, glide(262, 523, 0.06), 0.05, 0.008)],
        ...run(BELL, [79], 0.21, 0, 0.07, 0.6),
      ]),
      0.12,
    ),
  MagicWall: () => echo(mix(0.32, run(BELL, [88, 84, 91, 86], 0, 0.04, 0.055)), 0.18),
  GrowingWall: () =>
    mix(0.16, [
      [0, 0.8, tremble(noise(glide(260, 620, 0.07), 2.5, 0.05, 0.02), 70, 0.5)],
      [0.06, 1, tone(WOOD, glide(220, 165, 0.03), 0.024)],
    ]),
  Amoeba: () =>
    mix(0.17, [
      [0, 1, tone(REED, glide(131, 262, 0.07), 0.035, 0.012)],
      [0.06, 0.6, tone(PURE, glide(220, 440, 0.05), 0.026, 0.008)],
    ]),
  Slime: () =>
    mix(0.2, [
      [0, 0.6, tone(PURE, glide(440, 220, 0.07), 0.04, 0.02)],
      [0.08, 1, tone(PURE, glide(392, 1047, 0.04), 0.028)],
    ]),
  Transform: () =>
    echo(
      mix(0.55, [
        [0, 0.5, noise(glide(500, 2000, 0.14), 4, 0.08, 0.05)],
        ...run(BELL, [60, 67, 76, 83, 86], 0.04, 0.03, 0.12, 0.6),
      ]),
      0.16,
    ),
  Voodoo: () =>
    echo(
      mix(0.55, [
        [0, 1, tone(BELL, midi(54), 0.17)],
        [0, 0.7, tremble(tone(BELL, midi(60), 0.15), 9, 0.5)],
      ]),
      0.12,
    ),
  TimeLow: () => mix(0.24, [...run(WOOD, [84], 0, 0, 0.02, 0.6), ...run(REED, [72], 0, 0, 0.075)]),
  // Two keys knock together on their ring.
  TakeKey: () =>
    echo(mix(0.3, [...run(BELL, [88, 91, 88], 0, 0.035, 0.03, 0.6), ...run(BELL, [84], 0.1, 0, 0.07)]), 0.08),
  // The lock turns, and the bolt drops.
  Unlock: () =>
    mix(0.36, [
      ...run(WOOD, [76, 79], 0, 0.06, 0.012, 0.6),
      [0.14, 1, tone(THUD, glide(196, 131, 0.05), 0.05)],
      ...run(REED, [67], 0.16, 0, 0.07, 0.5),
    ]),
  TakeClock: () =>
    mix(0.42, [...run(WOOD, [79, 72], 0, 0.08, 0.016), [0.16, 0.8, tremble(tone(BELL, midi(84), 0.11), 26, 0.7)]]),
  TakeItem: () => mix(0.26, run(REED, [64, 67, 76], 0, 0.05, 0.05)),
  PushBox: () =>
    mix(0.18, [
      [0, 0.7, tremble(noise(glide(520, 640, 0.1), 3, 0.07, 0.015), 55, 0.6)],
      [0.07, 1, tone(WOOD, glide(220, 175, 0.02), 0.025)],
    ]),
  ThrowSwitch: () =>
    mix(0.11, [...run(WOOD, [67], 0, 0, 0.01, 0.7), [0.04, 1, tone(THUD, glide(392, 262, 0.02), 0.018)]]),
  FliesTurn: () =>
    mix(0.32, [
      [0, 1, tremble(tone(REED, glide(330, 220, 0.12), 0.08, 0.02), 45, 0.7)],
      [0.13, 1, tremble(tone(REED, glide(220, 392, 0.12), 0.08, 0.02), 45, 0.7)],
    ]),
  Bite: () =>
    mix(0.12, [
      [0, 0.7, noise(glide(1200, 600, 0.03), 2, 0.014)],
      [0.04, 1, tone(REED, glide(247, 147, 0.04), 0.022)],
    ]),
  BladderPop: () => mix(0.18, [[0, 1, tone(PURE, glide(330, 784, 0.07), 0.045, 0.012)]]),
  AcidSpread: () =>
    mix(0.24, [
      [0, 0.6, tremble(noise(glide(1500, 2100, 0.2), 4, 0.1, 0.03), 38, 0.6)],
      ...[0.02, 0.09].map((start): Layer => [start, 0.5, tone(PURE, glide(500, 1000 + start * 3000, 0.03), 0.016)]),
    ]),
  GhostBlast: () =>
    echo(
      mix(0.6, [
        [0, 1, tremble(tone(PURE, glide(784, 311, 0.45), 0.22, 0.04), 11, 0.5)],
        [0, 0.5, noise(glide(1100, 300, 0.3), 4, 0.14, 0.02)],
      ]),
      0.2,
    ),
  NutCrack: () =>
    mix(0.2, [[0, 0.5, noise(glide(1300, 800, 0.02), 2.5, 0.016)], ...run(WOOD, [69, 64, 72], 0, 0.035, 0.028)]),
  GravityTurn: () =>
    echo(
      mix(0.6, [
        [0, 1, tone(REED, glide(392, 98, 0.35), 0.25, 0.05)],
        [0.1, 0.7, tone(REED, glide(131, 523, 0.35), 0.2, 0.08)],
      ]),
      0.14,
    ),
  Stir: () =>
    mix(
      0.34,
      [196, 262, 220, 330].map(
        (hertz, i): Layer => [i * 0.065, 1, tone(PURE, glide(hertz, hertz * 1.8, 0.05), 0.03, 0.008)],
      ),
    ),
  Teleport: () =>
    echo(
      mix(0.36, [
        [0, 1, tremble(tone(PURE, glide(330, 1568, 0.16), 0.1, 0.02), 40, 0.8)],
        ...run(BELL, [84], 0.16, 0, 0.05, 0.5),
      ]),
      0.16,
    ),
  LavaSink: () =>
    mix(0.3, [
      [0, 1, tone(REED, glide(196, 82, 0.12), 0.07, 0.01)],
      [0.05, 0.4, noise(glide(1700, 900, 0.2), 2, 0.1, 0.04)],
    ]),
  WaterFlow: () =>
    mix(0.26, [
      [0, 0.6, noise(glide(600, 1100, 0.2), 3, 0.1, 0.05)],
      ...[587, 784, 659].map(
        (hertz, i): Layer => [0.02 + i * 0.06, 0.5, tone(PURE, glide(hertz, hertz * 1.4, 0.03), 0.018)],
      ),
    ]),
  Replicate: () => mix(0.17, run(REED, [60, 60], 0, 0.065, 0.028)),
  Hammering: () =>
    mix(
      0.34,
      [0, 0.055, 0.11, 0.165, 0.22].flatMap((start): Layer[] => [
        [start, 1, tone(THUD, glide(220, 147, 0.02), 0.018)],
        [start, 0.4, noise(glide(1100, 700, 0.02), 2, 0.012)],
      ]),
    ),
  RocketLaunch: () =>
    mix(0.42, [
      [0, 0.8, tone(THUD, glide(150, 80, 0.06), 0.04)],
      [0.01, 1, noise(glide(350, 1300, 0.3), 3, 0.18, 0.04)],
    ]),
};
