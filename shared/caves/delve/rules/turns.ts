// The rule for each turn that a row of the element table can name.
import type { TurnName } from '../table/row.ts';
import { amoebaTurn, secondAmoebaTurn } from './amoebas.ts';
import { biterTurn } from './biters.ts';
import { bladderTurn, dispenserTurn } from './bladders.ts';
import { bombTurn, explode, stageTurn } from './blasts.ts';
import { chasingBoulderTurn, waitingBoulderTurn } from './chasers.ts';
import { cowTurn, dragonflyTurn, leftFlyTurn, pennedCowTurn, rightFlyTurn } from './flies.ts';
import { ghostRemainsTurn, ghostTurn } from './ghosts.ts';
import { acidTurn, waterTurn } from './liquids.ts';
import { beltTurn, replicatorTurn } from './machines.ts';
import {
  armedPlayerTurn,
  birthTurn,
  closedExitTurn,
  hammeringPlayerTurn,
  inboxTurn,
  playerTurn,
  stirringPlayerTurn,
} from './player.ts';
import type { Turn } from './scan.ts';
import { slimeTurn } from './slime.ts';
import { trappedDiamondTurn } from './taking.ts';
import { rocketTurn, workingHammerTurn } from './tools.ts';
import { expandingWallTurn, fallingWallTurn, restingWallTurn } from './walls.ts';
import { fallingTurn, restingTurn } from './weights.ts';

export const TURNS = {
  none: undefined,
  stage: stageTurn,
  explode,
  resting: restingTurn,
  falling: fallingTurn,
  slime: slimeTurn,
  leftFly: leftFlyTurn,
  rightFly: rightFlyTurn,
  dragonfly: dragonflyTurn,
  cow: cowTurn,
  pennedCow: pennedCowTurn,
  amoeba: amoebaTurn,
  secondAmoeba: secondAmoebaTurn,
  expandingWall: expandingWallTurn,
  restingWall: restingWallTurn,
  fallingWall: fallingWallTurn,
  acid: acidTurn,
  water: waterTurn,
  biter: biterTurn,
  bladder: bladderTurn,
  dispenser: dispenserTurn,
  waitingBoulder: waitingBoulderTurn,
  chasingBoulder: chasingBoulderTurn,
  ghost: ghostTurn,
  ghostRemains: ghostRemainsTurn,
  replicator: replicatorTurn,
  belt: beltTurn,
  bomb: bombTurn,
  rocket: rocketTurn,
  workingHammer: workingHammerTurn,
  trappedDiamond: trappedDiamondTurn,
  inbox: inboxTurn,
  birth: birthTurn,
  closedExit: closedExitTurn,
  player: playerTurn,
  armedPlayer: armedPlayerTurn,
  stirringPlayer: stirringPlayerTurn,
  hammeringPlayer: hammeringPlayerTurn,
} satisfies Record<TurnName, Turn | undefined>;
