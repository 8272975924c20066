import { phrase } from './phrase.ts';

/** The words of a cave hint, in the game and from the command. */
export const HINT_MESSAGES = {
  goForHeart: phrase('Go for this heart'),
  goForExit: phrase('Head for the exit'),
  goAndDig: phrase('Dig your way to this spot first'),
  goForItem: phrase('Pick this up'),
  goAndUse: phrase('Go and use this'),
  goAndCrush: phrase('Drop this on the creature'),
  goAndConvert: phrase('Drop this through the magic wall'),
  goAndWait: phrase('Wait here for your moment'),
  goAndPush: phrase(
    '{block, select, stone {Push this stone} bomb {Push this bomb} balloon {Push this balloon} other {Push this block}}',
  ),
  goAndFree: phrase(
    '{block, select, stone {Set this stone moving} bomb {Set this bomb moving} balloon {Set this balloon moving} heart {Set this heart moving} other {Set this block moving}}',
  ),

  // The items of a list of keys, which goes into one of the two sentences below.
  keyUp: phrase('up{count, plural, =1 {} other { #}}'),
  keyDown: phrase('down{count, plural, =1 {} other { #}}'),
  keyLeft: phrase('left{count, plural, =1 {} other { #}}'),
  keyRight: phrase('right{count, plural, =1 {} other { #}}'),
  keyDiagonal: phrase(
    '{way, select, Q {up and left} E {up and right} Z {down and left} other {down and right}}{count, plural, =1 {} other { #}}',
  ),
  keySnap: phrase(
    '{way, select, U {snap up} D {snap down} L {snap left} R {snap right} F {snap in place} other {snap diagonally}}',
  ),
  keyPush: phrase(
    '{way, select, U {push up} D {push down} L {push left} other {push right}}{count, plural, =1 {} other { #}}',
  ),
  keyGiveUp: phrase('give up this hero'),
  waitForRest: phrase('wait until all is still'),
  waitAMoment: phrase('wait a moment'),
  waitAtLeast: phrase('wait at least {seconds, number, ::.0}\u00a0s'),
  waitFor: phrase('wait\u00a0{seconds, number, ::.0}\u00a0s'),
  keysAtLeisure: phrase('{keys}.'),
  keysInAHurry: phrase('Hurry: {keys}.'),
};
