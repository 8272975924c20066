import { describe, expect, test } from 'vitest';
import { formatBoard } from '../../../../shared/caves/delve/game.ts';
import { playMoves } from '../../../../shared/caves/delve/play.ts';
import { film, gameOf } from './support.ts';

const SURE_PUSH = 'PushingBoulderProb=1';
const ALWAYS_GROWS = 'AmoebaGrowthProb=1 1';
const NEVER_GROWS = 'AmoebaGrowthProb=0 0';

// biome-ignore format: each strip stays under its name
describe('weights', () => {
  film('fall a cell a tick, the upper of two a tick behind', '...', `
    |r|r| | |
    |d| |R| |
    | |D| |R|
    | | |D|d|`);

  film('roll left before right', '..', `
    | r |R  |   |
    | w | w |Rw |`);

  film('roll right if either cell on the left is taken', '.', `
    |.d   r |. D   R|
    | w  .d | w  .d |`);

  film('do not roll off steel, dirt, slime, an exit or other walls', '.', `
    | r r r r r r | r r r r r r |
    | W . s X M v | W . s X M v |`);

  film('do not roll off a weight that is still falling', '.', `
    | r | r |
    | R | r |`);

  film('rest on the player harmlessly', '.', `
    |r|r|
    |@|@|`);

  film('blow him up by falling on him', '.', `
    |.D.|222|
    |.@.|222|
    |wWw|2W2|`);

  film('stay a cell behind him while he runs down', 'DD.', `
    |r|r| | |
    |@| |R| |
    |.|@| |R|
    |.|.|@|@|`);
});

// biome-ignore format: each strip stays under its name
describe('the player', () => {
  film('digs, collects, and stops at a wall', 'RRRR', `
    |@ .dw| @.dw|  @dw|   @w|   @w|`, { collected: 1 });

  film('cannot take a falling diamond', 'R', `
    |@D|@ |
    |W |WD|`, { collected: 0 });

  film('cannot take a diamond that has just rolled beside him', 'L', `
    |.d @|. D@|
    |.w W|.w W|`, { collected: 0 });

  film('pushes one boulder into space, and no more', 'RR', `
    |@r r | @rr | @rr |`, { with: SURE_PUSH });

  film('does not push up', 'U', `
    | | |
    |r|r|
    |@|@|`, { with: SURE_PUSH });

  film('snaps up dirt and diamonds, and pushes by snapping', 'ulr', `
    | .  |    |    |    |
    |d@r |d@r | @r | @ r|`, { with: SURE_PUSH, collected: 1 });

  film('wins by snapping at an open exit', 'r', `
    |@Y|@ |`, { player: 'exited' });

  film('is one of as many as the board has', 'R', `
    |@ @ | @ @|`);

  test('pushes at one try in four', () => {
    const pushes = (seed) => formatBoard(playMoves(gameOf(['@r '], '', { seed }), 'R')).startsWith(' @r');
    expect(Array.from({ length: 400 }, (_, seed) => seed).filter(pushes).length / 400).toBeCloseTo(0.25, 1);
  });
});

// biome-ignore format: each strip stays under its name
describe('inboxes and exits', () => {
  film('inboxes hatch on even ticks, every other one in a scan', '.......', `
    |PPP|PPP|SPS|TPT|USU|@T@|@U@|@@@|`);

  film('exits open with the last diamond, a tick later if the scan has passed them', 'R.', `
    |X@dH|X @Z|Y @Z|`, { with: 'DiamondsRequired=1' });

  film('a closed exit is a wall', 'R', `
    |@X|@X|`);

  film('a cave that needs nothing never opens', '..', `
    |@X|@X|@X|`, { with: 'DiamondsRequired=0', needed: 0, gateOpen: false });

  film('a quota below one counts from the diamonds at hatching', '.', `
    |ddD|ddd|`, { with: 'DiamondsRequired=-1', needed: 2 });
});

// biome-ignore format: each strip stays under its name
describe('flies', () => {
  film('a firefly keeps turning left', '....', `
    | o|Q |  |  | o|
    |  |  |q | O|  |`);

  film('a butterfly keeps turning right', '....', `
    |b | B|  |  |b |
    |  |  | c|C |  |`);

  film('a blocked fly turns the other way, a quarter each tick', '...', `
    |O  | O |  O|  q|`);

  film('a firefly beside the player leaves nothing', '.....', `
    |@Q.w|222w|333w|444w|555w|   w|`);

  film('a butterfly under a weight leaves diamonds', '.....', `
    |.R.|777|888|999|000|ddd|
    |.c.|777|888|999|000|ddd|`);

  film('long explosions show their first stage', '..', `
    |@Q.|111|222|`, { with: 'ShortExplosions=false' });

  film('a fly notices a player who has just stepped beside it', 'R', `
    |@ Q.| 222|`);

  film('a fly does not notice an inbox or a birth', '.', `
    |PQS|PoT|`);

  film('a blast takes exits and other flies quietly, and spares steel and gravestones', '.', `
    |XRG.|22G.|
    |WQc.|W22.|
    |M...|222.|`);
});

// biome-ignore format: each strip stays under its name
describe('a magic wall', () => {
  film('swaps what falls through it', '.', `
    |RD|  |
    |MM|MM|
    |  |DR|`, { magicWall: 'active' });

  film('swallows what has no room to come out', '.', `
    |R| |
    |M|M|
    |.|.|`);

  film('ignores what rests on it', '.', `
    |r|r|
    |M|M|
    | | |`, { magicWall: 'dormant' });

  film('swallows everything once it has expired', '..', `
    |WR|W |W |
    |R | R|  |
    |MM|MM|MM|
    |  |D |d |`, { with: 'MagicWallTime=1, FrameTime=1000', magicWall: 'expired' });

  film('turns amoeba into diamonds while it runs', '..', `
    |Ra.| a.| d.|
    |MWW|MWW|MWW|`, { with: NEVER_GROWS });

  const breaksScan = `${NEVER_GROWS}, MagicWallProperties.breakscan=true, MagicWallProperties.convertamoeba=false`;

  film('can break the scan, which turns all amoeba after it at once', '..', `
    |RWW| WW| WW|
    | Wa|RWa| Wd|
    |MW.|MW.|MW.|`, { with: breaksScan });

  film('breaks nothing if amoeba before it had room', '..', `
    |Ra.| a.| a.|
    | Wa|RWa| Wa|
    |MW.|MW.|MW.|`, { with: breaksScan });
});

// biome-ignore format: each strip stays under its name
describe('amoeba', () => {
  film('sleeps while it has never had room', '..', `
    |aa|aa|aa|`, { amoeba: { state: 'asleep' } });

  film('turns into diamonds once it has lost its room', '.L..', `
    |a @|a @|a@ |a@ |d@ |`, { with: NEVER_GROWS });

  film('turns into boulders at its threshold', '..', `
    |aaa.|aaa.|rrr.|`, { with: `${NEVER_GROWS}, AmoebaThreshold=0.2` });

  film('turns into what its effect names', '..', `
    |aaa.|aaa.|iii.|`, { with: `${NEVER_GROWS}, AmoebaThreshold=0.2, Effect=AMOEBABOULDEReffect BOULDERBIRTH0` });

  film('sets off a fly', '.', `
    |aC.|777|`);

  film('grows into soft cells, and while fresh sets off nothing', '.', `
    |.a|aa|
    |QW|oW|`, { with: ALWAYS_GROWS, seed: 4 });

  test('grows fast once its time is up', () => {
    const game = gameOf(['...', '.a.', '...'], 'AmoebaGrowthProb=0 1, AmoebaTime=1, FrameTime=500');
    expect(formatBoard(playMoves(game, '..')).match(/a/g)).toHaveLength(1);
    expect(formatBoard(playMoves(game, '.')).match(/a/g)).toHaveLength(2);
  });
});

// biome-ignore format: each strip stays under its name
describe('slime', () => {
  film('passes a resting weight, if there is room below', '.', `
    |rdr|  r|
    |sss|sss|
    |  .|RD.|`);

  film('passes a weight in the tick in which it comes to rest', '.', `
    |R| |
    |s|s|
    | |R|`);

  film('holds a boulder pushed on to the left, which is still fresh', 'L.', `
    | r@|r@ | @ |
    |sWW|sWW|sWW|
    | WW| WW|RWW|`, { with: SURE_PUSH });

  film('passes a boulder pushed on to the right, which the scan has settled', 'R', `
    |@r | @ |
    |WWs|WWs|
    |WW |WWR|`, { with: SURE_PUSH });

  // From seed 30, the one that goes with a map, the bytes are 15, 167 and 138.
  film('waits for a byte with none of its mask', '...', `
    |r|r|r| |
    |s|s|s|s|
    | | | |R|`, { with: 'SlimePermeabilityC64=1' });

  film('uses up a byte with nothing on it', '.', `
    |  r|   |
    |sss|sss|
    |   |  R|`, { with: 'SlimePermeabilityC64=1' });

  film('by a chance of nothing holds for ever', '..', `
    |r|r|r|
    |s|s|s|
    | | | |`, { with: 'SlimePermeability=0' });
});

// biome-ignore format: each strip stays under its name
describe('expanding walls', () => {
  film('grow into space only, to the left first', '..', `
    |. x .|.xx .|.xxx.|`);

  film('grow up first', '..', `
    | |v|v|
    |v|v|v|
    | | |v|`);

  film('grow four ways at once', '.', `
    |   | e |
    | e |eee|
    |   | e |`);

  film('swap their ways when the cave says so', '.', `
    |x v|xvv|
    | WW|xWW|`, { with: 'ExpandingWallDirection.changed=true' });
});

// biome-ignore format: each strip stays under its name
describe('the voodoo doll', () => {
  film('ignores what falls on it, by default', '.', `
    |RD|rd|
    |FF|FF|`);

  film('can collect falling diamonds', '.', `
    |Dd| d|
    |FF|FF|`, { with: 'DummyProperties.diamondcollector=true', collected: 1 });

  film('can be crushed into a steel tomb, which costs time', '....', `
    |.R.|III|JJJ|KKK|LLL|
    |WF.|IGI|JGJ|KGK|LGL|
    |G..|III|JJJ|KKK|LLL|`, { with: 'DummyProperties.penalty=true, CaveTime=40, FrameTime=1000', clock: 7000 });

  film('takes the player with it when a fly touches it', '..', `
    |FQ. .@.|222 .@.|333 222|`, { player: 'died' });

  film('leaves a gravestone after a blast if it is sturdy', '.', `
    |FR.|G22|
    |.@.|222|`, { with: 'DummyProperties.destructable=false', doomed: false });

  film('can doom the player whatever hurts it', '.', `
    |FR.|222|
    |.Q.|222|`, { with: 'DummyProperties.alwayskillsplayer=true', doomed: true });
});

// biome-ignore format: each strip stays under its name
describe('edges', () => {
  film('wrap', 'LU', `
    |@..| .@| . |
    |...|...|...|
    |...|...|..@|`, { with: 'Size=3 3' });

  film('join each row to the next, with line shift', 'R', `
    |..@|.. |
    |...|@..|
    |...|...|`, { with: 'Size=3 3, BorderProperties.lineshift=true' });

  film('let a boulder fall from the bottom to the top', '.', `
    |. .|.R.|
    |...|...|
    |.r.|. .|`, { with: 'Size=3 3' });

  film('hold what reaches an unscanned row', '..', `
    |. .|. .|. .|
    |.r.|. .|. .|
    |. .|.R.|.R.|`, { with: 'Size=3 3, BorderProperties.scan=false' });
});
