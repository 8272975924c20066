import { expect, test } from 'vitest';
import { EFFECT_NAMES, TEXTURE_NAMES } from '../../shared/asset-names.ts';
import { adviceOn, kindOf, textureNamed } from '../../shared/file-kinds.ts';

// Players' folders hold these, so none may ever go. They are written out, so that a change to the tables fails here.
const RELEASED_TEXTURES = `Empty Grass Wall SolidWall Stone Heart Exit ExitOpen Player Bomb Boom Plasm Balloon LTunnel
  RTunnel PTunnel Bubble PLTunnel PRTunnel ExitWithPlayer BubbleBlue BubblePurple BubbleGreen BubbleYellow BubbleRed
  BombLit Accent Amoeba AmoebaEdges Backdrop BalloonSway BoomBlast Butterfly ExitOpenGlow ExitOpening Firefly
  GrassEdges GrassVariants Gravestone HeartBeat Inbox MagicWall MagicWallActive PlasmEdges PlasmVariants PlayerDig
  PlayerDigDown PlayerDigUp PlayerDown PlayerFlinch PlayerHatch PlayerIdle PlayerLost PlayerPush PlayerUp PlayerWalk
  PlayerWin Slime SolidWallEdges SolidWallVariants StoneLight Surround Voodoo WallEdges WallVariants
  RoundKey RoundDoor SquareKey SquareDoor TriangleKey TriangleDoor HeartKey TrappedHeart Clock Sweet Skeleton Box
  Gravity Biter Bladder Ghost GhostBlast Cow SecondFirefly SecondButterfly Stonefly Dragonfly ChasingStone MegaStone
  FlyingStone FlyingHeart Nut NutCrack Nitro GluedStone GluedHeart GluedPlayer WeakMetal EdibleMetal EdibleBrick
  SquareBrick SlopedBrick SlopedMetal SlopedGrass SecondGrass GluedGrass GrassBall LooseGrass Acid AcidEdges Lava
  LavaEdges Water WaterEdges SecondAmoeba SecondAmoebaEdges FlySwitch FlySwitchOn WallSwitch WallSwitchOn BiterSwitch
  GravitySwitch GravitySwitchOn ReplicatorSwitch ReplicatorSwitchOn BeltSwitch BeltSwitchOn BeltTurnSwitch
  BeltTurnSwitchOn Teleporter BladderDispenser Replicator ReplicatorActive Belt BeltActive Pot PotWithPlayer Hammer
  HammerActive Launcher Rocket BombFuse`;
const RELEASED_EFFECTS = `Heart Stone Bomb Exit Select Pop Dig Push Fuse Open Tunnel Lose Click Fanfare Hatch MagicWall
  GrowingWall Amoeba Slime Transform Voodoo TimeLow
  TakeKey Unlock TakeClock TakeItem PushBox ThrowSwitch FliesTurn Bite BladderPop AcidSpread GhostBlast NutCrack
  GravityTurn Stir Teleport LavaSink WaterFlow Replicate Hammering RocketLaunch`;

test('the texture and effect names are the released ones', () => {
  expect(TEXTURE_NAMES.toSorted()).toEqual(RELEASED_TEXTURES.split(/\s+/).sort());
  expect(EFFECT_NAMES.toSorted()).toEqual(RELEASED_EFFECTS.split(/\s+/).sort());
});

test.for([
  ['heart.PNG', { name: 'Heart' }],
  ['Heart12.png', { name: 'Heart', frame: 12 }],
  ['Heart_strip4.png', { name: 'Heart', strip: 4 }],
  ['ExitOpen-strip.png', { name: 'ExitOpen', strip: 0 }],
  ['Heart 2.png', undefined],
])('%s', ([name, meaning]) => expect(textureNamed(name)).toEqual(meaning));

test.for([
  ['door.png', 'Exit.png'],
  ['rock.png', 'Stone.png'],
  ['hero.png', 'Player.png'],
  ['tunnelR.png', 'RTunnel.png'],
  ['Haert.png', 'Heart.png'],
  ['Plasma.png', 'Plasm.png'],
  ['Baloon.png', 'Balloon.png'],
  ['Bomb - Copy (2).png', 'Bomb.png'],
  ['Stone.png.png', 'Stone.png'],
  ['explosion.wav', 'Bomb.wav'],
  ['holiday.png', undefined],
  ['cat.png', undefined],
  ['room.png', undefined],
  ['1234.png', undefined],
])('%s suggests %s', ([name, suggestion]) => expect(adviceOn(name).cause.values?.name).toBe(suggestion));

test.for([
  ['Heart.wav', 50_000, false, 'effect'],
  ['Heart.wav', 9_000_000, false, 'effect'],
  ['Heart.wav', 9_000_000, true, 'track'],
  ['01 Song.wav', 50_000, false, 'track'],
  ['Hart.wav', 50_000, false, undefined],
  ['Victory.wav', 9_000_000, false, 'track'],
])('%s of %i bytes, nested: %s, is %s', ([name, size, nested, kind]) => expect(kindOf(name, size, nested)).toBe(kind));
