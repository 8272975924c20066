import { phrase } from './phrase.ts';

/** The words of a cave hint, in the game and from the command. */
export const HINT_MESSAGES = {
  goForHeart: phrase('Go for this heart'),
  goForExit: phrase('Head for the exit'),
  goAndDig: phrase('Dig your way to this spot first'),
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
  waitForRest: phrase('wait until all is still'),
  waitAMoment: phrase('wait a moment'),
  waitAtLeast: phrase('wait at least {seconds, number, ::.0}\u00a0s'),
  waitFor: phrase('wait\u00a0{seconds, number, ::.0}\u00a0s'),
  keysAtLeisure: phrase('{keys}.'),
  keysInAHurry: phrase('Hurry: {keys}.'),
};
