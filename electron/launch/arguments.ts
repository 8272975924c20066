// What the packaged executable's command line has in common with the `heartbreaker` command's.
import { InvalidArgumentError } from 'commander';

/** The exit status for arguments that make no sense. */
export const WRONG_CALL = 2;

/** For `--level`. */
export function parseLevelNumber(text: string): number {
  if (!/^0*[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number, from 1.');
  return Number(text);
}
