import { phrase } from './phrase.ts';

/** About saved data. A `reason` is a sentence of its own. */
export const SAVE_MESSAGES = {
  saveUnwritable: phrase('It cannot be written. {reason}'),
  saveUnreadable: phrase('It cannot be read. {reason}'),
  saveWillRetry: phrase('Play goes on, and what is new will be saved as soon as that changes.'),
  saveNewer: phrase('It was saved by a newer version of Heartbreaker.'),
  saveLeftAlone: phrase('It is left as it is. Play goes on, but this version will not save to it.'),
  saveDamaged: phrase('It was damaged.'),
  saveDamagedRestored: phrase('Its backup was restored. The damaged file is kept as {kept}.'),
  saveDamagedAfresh: phrase('There was no usable backup, so it starts afresh. The damaged file is kept as {kept}.'),
  saveMissing: phrase('It was missing.'),
  saveRestored: phrase('Its backup was restored.'),
  saveAfresh: phrase('There was no usable backup, so it starts afresh.'),
  saveUnknown: phrase(
    '{count, plural, one {This version does not understand the record “{first}”.} other {This version does not understand # of its records, such as “{first}”.}}',
  ),
  saveUnknownKept: phrase('Nothing is removed from the file, and the rest of it is used as usual.'),
  saveNotTaken: phrase('The change did not reach the game, which may have been stopped.'),
  saveStartAgain: phrase('It is not saved: start the game again.'),
  quitUnsaved: phrase('Not everything is saved'),
  quitFile: phrase('{file}: {cause}'),
  quitLoses: phrase('If you quit now, what could not be saved is lost.'),
  quitStay: phrase('Keep playing'),
  quitAgain: phrase('Try again'),
  quitAnyway: phrase('Quit anyway'),
};
