// How a cave's settings bend the usual rules, in words for the player.
import { type Phrase, phrase } from '../../words/phrase.ts';
import type { Sentence } from '../engine.ts';
import { type Cast, matters } from './cast.ts';
import { DEFAULT_SETTINGS, type Gravity, type SettingName, type SettingOf, type Settings } from './cave-definition.ts';
import { ELEMENTS, type Element, elementOfChar, KINDS, type Kind } from './elements.ts';

export const GRAVITY_WORDS: Record<Gravity, Phrase> = {
  left: phrase('Things fall to the left'),
  up: phrase('Things fall upward'),
  right: phrase('Things fall to the right'),
  down: phrase('Things fall down'),
};

// The names of elements stand apart in these, so that no language has to inflect them.
const STARTS_FALLING = phrase('{thing}, on starting to fall → {result}');
const LANDS = phrase('{thing}, on landing → {result}');
const ENDS = phrase('{thing}, in the end → {result}');
const EXPLODES = phrase('{thing}, on exploding → {result}');
const OVERSIZED = phrase('{thing}, grown too large → {result}');
const ENCLOSED = phrase('{thing}, shut in → {result}');
const MAGIC = phrase('{thing}, through a magic wall → {result}');
const SEEPS = phrase('{thing}, through slime → {result}');
const DISGUISED = phrase('{thing}, in disguise → {result}');

/** For each setting that names what something becomes: when, and what it was. */
const RESULTS: Partial<Record<SettingOf<string>, [when: Phrase, thing: Kind]>> = {
  snapLeaves: [phrase('A cell that you snap at → {result}'), 'space'],
  boulderFallsAs: [STARTS_FALLING, 'boulder'],
  diamondFallsAs: [STARTS_FALLING, 'diamond'],
  boulderLandsAs: [phrase('{thing}, on landing or being pushed → {result}'), 'boulder'],
  diamondLandsAs: [LANDS, 'diamond'],
  crushedNutBecomes: [phrase('{thing}, under a falling stone → {result}'), 'nut'],
  explosionMidway: [phrase('{thing}, halfway through → {result}'), 'explosion'],
  explosionLeaves: [ENDS, 'explosion'],
  diamondBirthLeaves: [ENDS, 'diamondBirth'],
  bombLeaves: [ENDS, 'bombExplosion'],
  nitroLeaves: [ENDS, 'nitroExplosion'],
  amoebaExplosionLeaves: [ENDS, 'amoebaExplosion'],
  acidLeaves: [ENDS, 'acid'],
  fireflyExplodesTo: [EXPLODES, 'firefly'],
  butterflyExplodesTo: [EXPLODES, 'butterfly'],
  secondFireflyExplodesTo: [EXPLODES, 'secondFirefly'],
  secondButterflyExplodesTo: [EXPLODES, 'secondButterfly'],
  stoneflyExplodesTo: [EXPLODES, 'stonefly'],
  dragonflyExplodesTo: [EXPLODES, 'dragonfly'],
  oversizedAmoebaBecomes: [OVERSIZED, 'amoeba'],
  enclosedAmoebaBecomes: [ENCLOSED, 'amoeba'],
  oversizedSecondAmoebaBecomes: [OVERSIZED, 'secondAmoeba'],
  enclosedSecondAmoebaBecomes: [ENCLOSED, 'secondAmoeba'],
  magicDiamondBecomes: [MAGIC, 'diamond'],
  magicBoulderBecomes: [MAGIC, 'boulder'],
  magicMegaBoulderBecomes: [MAGIC, 'megaBoulder'],
  magicNutBecomes: [MAGIC, 'nut'],
  magicFlyingBoulderBecomes: [MAGIC, 'flyingBoulder'],
  magicFlyingDiamondBecomes: [MAGIC, 'flyingDiamond'],
  magicNitroBecomes: [MAGIC, 'nitro'],
  dirtLooksLike: [DISGUISED, 'dirt'],
  expandingWallsLookLike: [DISGUISED, 'expandingWall'],
  secondAmoebaLooksLike: [DISGUISED, 'secondAmoeba'],
};

const SLIME_PAIRS = [
  ['slimeTakes1', 'slimeGives1'],
  ['slimeTakes2', 'slimeGives2'],
  ['slimeTakes3', 'slimeGives3'],
] as const;

/** What to say of each other setting that is off its default. A number is given as `count`. */
const REMARKS: Partial<Record<SettingName, Phrase>> = {
  diagonalMoves: phrase('Two directions together move diagonally'),
  gravityAffectsAll: phrase('Bubbles, falling brick and sleeping stones ignore a change of gravity'),
  fliesStartBackwards: phrase('Flies start out going backwards'),
  flipTime: phrase('Flies turn back every {count} s'),
  sweetPushesMegaBoulders: phrase('After a sweet you can push heavy stones'),
  skeletonWorth: phrase('{count, plural, one {A skeleton counts as # heart} other {A skeleton counts as # hearts}}'),
  secondAmoebaExplodes: phrase('The two amoebas do not explode when they meet'),
  waterStaysUp: phrase('Water does not flow downward'),
  wallsRegrow: phrase('Hammered brick grows back'),
  endlessRockets: phrase('The launcher never runs out'),
  dollCollects: phrase('A doll collects the hearts that fall on it'),
  dollCanBeCrushed: phrase('A stone crushes a doll, which costs time'),
  dollAlwaysKills: phrase('Any harm to a doll is the end of you'),
};

/** Only those that can show in this cave. */
export function twistsOf(settings: Settings, cast: Cast): Sentence[] {
  const isBent = (name: SettingName): boolean =>
    settings[name] !== DEFAULT_SETTINGS[name] && matters(name, cast, settings);
  const twists: Sentence[] = isBent('gravity') ? [{ text: GRAVITY_WORDS[settings.gravity] }] : [];
  for (const [name, text] of Object.entries(REMARKS) as [SettingName, Phrase][]) {
    const isAboutHammer = name === 'wallsRegrow';
    if (isBent(name) && (!isAboutHammer || cast.has('hammer')))
      twists.push({ text, values: { count: Number(settings[name]) } });
  }
  if (cast.has('boulder') && settings.pushChance === 0) twists.push({ text: phrase('Stones are too heavy to push') });
  for (const [name, [text, kind]] of Object.entries(RESULTS) as [SettingOf<string>, [Phrase, Kind]][]) {
    if (!isBent(name) || outcomeOf(settings[name]) === outcomeOf(DEFAULT_SETTINGS[name])) continue;
    twists.push({
      text,
      values: { thing: [KINDS[kind].title], result: nameOf(settings[name], DEFAULT_SETTINGS[name]) },
    });
  }
  if (cast.has('slime')) twists.push(...slimeTwists(settings, cast));
  return twists;
}

function slimeTwists(settings: Settings, cast: Cast): Sentence[] {
  // Reversed, because the first pair that takes a thing is the one that counts.
  const pairsOf = (all: Pick<Settings, (typeof SLIME_PAIRS)[number][number]>): Map<string, string> =>
    new Map(SLIME_PAIRS.map(([takes, gives]) => [all[takes], all[gives]] as const).reverse());
  const [usual, here] = [pairsOf(DEFAULT_SETTINGS), pairsOf(settings)];
  const changed = [...new Set([...here.keys(), ...usual.keys()])].filter(
    (char) => here.get(char) !== usual.get(char) && cast.has(elementOfChar(char).kind),
  );
  return changed.map((char): Sentence => {
    const [thing, result] = [nameOf(char), here.get(char)];
    if (result === undefined) return { text: phrase('{thing} does not pass through slime'), values: { thing } };
    return { text: SEEPS, values: { thing, result: nameOf(result, usual.get(char)) } };
  });
}

/** A player need not be told of the stages on the way to a heart or a stone. */
function outcomeOf(char: string): Element {
  const element = elementOfChar(char);
  return ELEMENTS.find(({ look }) => look === element.look.leaves) ?? element;
}

/** If it differs from the `usual` element only in its form, the name says which form it is. */
function nameOf(char: string, usual = ' '): Phrase[] {
  const { kind, title, note, turn } = outcomeOf(char);
  const form = turn === 'resting' ? phrase('at rest') : note;
  return form && kind === elementOfChar(usual).kind ? [title, form] : [title];
}

/** In place of a kind's usual line of help, where the cave's settings add to it or make it untrue. */
export function helpIn(kind: Kind, settings: Settings): Sentence | undefined {
  const naming = (text: Phrase, name: SettingOf<string>): Sentence | undefined =>
    settings[name] === DEFAULT_SETTINGS[name] ? undefined : { text, values: { thing: nameOf(settings[name]) } };
  switch (kind) {
    case 'clock': {
      const { clockBonus, caveTime, mostTime } = settings;
      if (clockBonus > 0 && caveTime + clockBonus > mostTime) {
        const text = phrase('Take it for {count} s more. But past {most} s, the time starts again from 0.');
        return { text, values: { count: clockBonus, most: mostTime } };
      }
      const text =
        clockBonus < 0 ? phrase('Here it takes {count} s off your time.') : phrase('Take it for {count} s more.');
      return { text, values: { count: Math.abs(clockBonus) } };
    }
    case 'sweet': {
      const isBitter = settings.sweetPushChance < settings.pushChance;
      return isBitter ? { text: phrase('Here it makes stones harder to push.') } : undefined;
    }
    case 'pot':
      return {
        text: phrase('Stir it to stop gravity, and then to light its switch. Its price in skeletons: {count}.'),
        values: { count: settings.potPrice },
      };
    case 'acid':
      return naming(phrase('It spreads by eating. Its food here: {thing}.'), 'acidFood');
    case 'biter':
      return naming(phrase('It eats grass, and moves stones. Its other food here: {thing}.'), 'biterFood');
    case 'bladder':
      return naming(
        phrase('It rises slowly, and you can push it. What turns it into a clock here: {thing}.'),
        'bladderTrigger',
      );
    default:
      return undefined;
  }
}
