import { phrase } from './phrase.ts';

/** About the player's files, and the disk that holds them. */
export const FILE_MESSAGES = {
  absent: phrase('It does not exist.'),
  forbidden: phrase('The game does not have permission to use it.'),
  lockedOrForbidden: phrase('It is locked, or the game does not have permission to use it.'),
  locked: phrase('Another program has locked it.'),
  nameTaken: phrase('Something else already has that name.'),
  isFolder: phrase('It is a folder, not a file.'),
  linkLoop: phrase('It is a link that leads back to itself.'),
  fileInPath: phrase('A file stands where a folder should be.'),
  pathTooLong: phrase('Its name or path is too long.'),
  diskFull: phrase('The disk is full.'),
  diskReadOnly: phrase('The disk is read-only.'),
  systemError: phrase('The system reported an error ({error}).'),
};
