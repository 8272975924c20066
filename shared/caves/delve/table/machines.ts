// Switches, and the machines that they work.
import { phrase } from '../../../words/phrase.ts';
import type { Game } from '../game.ts';
import { LEFT, RIGHT } from '../grid.ts';
import { BLAST_PROOF, fixture, form, NO_TRAITS, only, type Row, thing } from './row.ts';

type Switch = 'FlySwitch' | 'WallSwitch' | 'GravitySwitch' | 'ReplicatorSwitch' | 'BeltSwitch' | 'BeltTurnSwitch';

function switchLook(texture: Switch, state: keyof Game): Row['lookNow'] {
  const [off, on] = [fixture(texture), fixture(texture, `${texture}On`)];
  return (game) => (game[state] ? on : off);
}

const BITER_SWITCH_LOOKS = [0, 1, 2, 3].map((frame) => ({ ...fixture('BiterSwitch'), frame }));
const REPLICATOR_LOOKS = [fixture('Replicator'), fixture('Replicator', 'ReplicatorActive')];
/** Still and then running, each to the left and then to the right. */
const BELT_LOOKS = [fixture('Belt'), fixture('Belt', 'BeltActive')].map((look) => [{ ...look, mirrored: true }, look]);

export const MACHINES = {
  flySwitch: {
    title: phrase('Fly switch'),
    help: phrase('Press against it, and every fly turns back.'),
    turn: 'none',
    traits: NO_TRAITS,
    lookNow: switchLook('FlySwitch', 'fliesBackwards'),
    look: fixture('FlySwitch'),
    forms: only('[', 'FIREFLYBUTTERFLYSWITCH'),
  },
  wallSwitch: {
    title: phrase('Wall switch'),
    help: phrase('Walls that grow sideways and those that grow up and down swap over.'),
    turn: 'none',
    traits: NO_TRAITS,
    lookNow: switchLook('WallSwitch', 'wallsSwapped'),
    look: fixture('WallSwitch'),
    forms: only(']', 'EXPANDINGWALLSWITCH'),
  },
  biterSwitch: {
    title: phrase('Biter switch'),
    help: phrase('Each press slows the biters. After the slowest comes the fastest.'),
    turn: 'none',
    traits: NO_TRAITS,
    lookNow: ({ biterDelay }) => BITER_SWITCH_LOOKS[biterDelay] ?? BITER_SWITCH_LOOKS[3],
    look: BITER_SWITCH_LOOKS[0],
    forms: only('{', 'BITERSWITCH'),
  },
  gravitySwitch: {
    title: phrase('Gravity switch'),
    help: phrase('While it is lit, press against it, and things will soon fall that way.'),
    turn: 'none',
    traits: NO_TRAITS,
    lookNow: switchLook('GravitySwitch', 'gravitySwitchArmed'),
    look: fixture('GravitySwitch'),
    forms: only('ġ', 'GRAVITY_SWITCH'),
  },
  pot: {
    title: phrase('Pot'),
    help: phrase('Pay in skeletons to stir it. That stops gravity, and then lights its switch.'),
    turn: 'none',
    traits: NO_TRAITS,
    makes: ['stirringPlayer'],
    look: thing('Pot'),
    forms: only('p', 'POT'),
  },
  teleporter: {
    title: phrase('Teleporter'),
    help: phrase('Walk into it, and you come out of the next one, going the same way.'),
    turn: 'none',
    traits: NO_TRAITS,
    look: fixture('Teleporter'),
    forms: only('*', 'TELEPORTER'),
  },
  dispenser: {
    title: phrase('Bubble jar'),
    help: phrase('Clear the way above it, and it lets out one bubble.'),
    turn: 'dispenser',
    traits: NO_TRAITS,
    load: 20,
    makes: ['bladder', 'steelBirth'],
    look: fixture('BladderDispenser'),
    forms: only('^', 'BLADDERSPENDER'),
  },
  replicator: {
    title: phrase('Replicator'),
    help: phrase('It drops copies of whatever lies on it.'),
    turn: 'replicator',
    traits: BLAST_PROOF,
    load: 210,
    lookNow: (game) => REPLICATOR_LOOKS[Number(game.replicatorsOn && !game.gravityOff)],
    look: REPLICATOR_LOOKS[0],
    forms: only('=', 'REPLICATOR'),
  },
  replicatorSwitch: {
    title: phrase('Replicator switch'),
    help: phrase('It turns the replicators on and off.'),
    turn: 'none',
    traits: NO_TRAITS,
    lookNow: switchLook('ReplicatorSwitch', 'replicatorsOn'),
    look: fixture('ReplicatorSwitch'),
    forms: only('Ğ', 'REPLICATORSWITCH'),
  },
  belt: {
    title: phrase('Belt'),
    help: phrase('It carries stones and hearts along.'),
    turn: 'belt',
    traits: BLAST_PROOF,
    lookNow: (game, phase) => BELT_LOOKS[Number(game.beltsOn && !game.gravityOff)][phase ^ Number(game.beltsReversed)],
    look: (phase) => BELT_LOOKS[0][phase],
    forms: [form('<', 'CONVEYORLEFT', { facing: LEFT, load: 256 }), form('>', 'CONVEYORRIGHT', { facing: RIGHT })],
  },
  beltPowerSwitch: {
    title: phrase('Belt switch'),
    help: phrase('It starts and stops the belts.'),
    turn: 'none',
    traits: NO_TRAITS,
    lookNow: switchLook('BeltSwitch', 'beltsOn'),
    look: fixture('BeltSwitch'),
    forms: only('ğ', 'CONVEYORSWITCH'),
  },
  beltDirectionSwitch: {
    title: phrase('Belt reverser'),
    help: phrase('It makes every belt run the other way.'),
    turn: 'none',
    traits: NO_TRAITS,
    lookNow: switchLook('BeltTurnSwitch', 'beltsReversed'),
    look: fixture('BeltTurnSwitch'),
    forms: only('Ġ', 'CONVEYORDIRECTIONSWITCH'),
  },
} as const satisfies Record<string, Row>;
