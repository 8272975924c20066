import { phrase } from './phrase.ts';

/** About a .bd file, its caves and their stored replays. */
export const DELVE_MESSAGES = {
  setTooManyCaves: phrase('The file has too many caves: the limit is {limit, number}.'),
  setTooManyLines: phrase('The file has too many lines: the limit is {limit, number}.'),
  setTooMuchDrawing: phrase('The caves of the file cover more than {limit, number} cells in all, objects included.'),
  setNotBdcff: phrase('The file is not a set of caves: it does not start with [BDCFF].'),
  setEmpty: phrase('The file holds no caves: it has no [cave] section.'),
  setLongMapCodes: phrase('The file says Length={length}, but map codes must be one character long.'),
  setPartlyPlayable: phrase('{playable, number} of {count, plural, one {# cave} other {# caves}} can be played.'),
  otherCavesLeftOut: phrase('The others were left out.'),
  setCutShort: phrase('The file ends in the middle of cave {number}, so some of that cave may be missing.'),
  setMisspelt: phrase('{property} cannot take the value "{word}", so the line is ignored from there on.'),
  setMapUnended: phrase('This line was read as a row of the map, because [/map] is missing before it.'),

  noEditor: phrase('There is no editor for Deep Delve caves yet.'),

  caveRefused: phrase('Cave {number} "{name}" cannot be played. {reason}'),
  caveElement: phrase('It uses the element {element}, which this game does not have.'),
  caveAmoebaEffect: phrase('Its {effect} turns amoeba into {element}, which this game does not have.'),
  caveMapCharacter: phrase('Its map has the character {character}, which stands for no element.'),
  caveObject: phrase('It uses the object {object}, which this game cannot draw.'),
  caveObjectUnreadable: phrase('A part of its {object} object is missing or cannot be read.'),
  caveObjectSeed: phrase('Its {object} object has a negative seed.'),
  caveTooManyObjects: phrase('It has too many objects: the limit is {limit, number}.'),
  caveTooMuchDrawing: phrase('With this {object}, its objects cover more than {limit, number} cells in all.'),
  caveSize: phrase('Its {property} is {width} by {height}, but each side must be from {least} to {most}.'),
  caveProperty: phrase('It has the property {property}, which this game does not follow.'),
  caveEffect: phrase('It has the effect {effect}, which this game does not know.'),
  caveValue: phrase('It sets {property} to {value}, but this game only plays {played}.'),

  replayIgnored: phrase('Replay {replay} of cave {number} "{name}" is ignored. {reason}'),
  replayStale: phrase('It claims a win, but its moves do not win this cave.'),
  replayMove: phrase('It has the move "{move}", which this game does not have.'),
  replayDifficulty: phrase('Its Level is {level}, but difficulties go from 1 to 5.'),
  replayTooLong: phrase('It is longer than {limit, number} ticks.'),
  replayUnchecked: phrase('The replays up to this one take too long to check, so the later ones are ignored too.'),
};
