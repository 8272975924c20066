const MIB = 1024 * 1024;

/** An error whose message is a sentence for the player. */
export class Fault extends Error {}

const NO_PERMISSION = 'The game does not have permission to use it.';
const CAUSES: Record<string, string> = {
  ENOENT: 'It does not exist.',
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EBUSY: 'Another program has locked it.',
  EEXIST: 'Something else already has that name.',
  ELOOP: 'It is a link that leads back to itself.',
  ENOTDIR: 'A file stands where a folder should be.',
  ENAMETOOLONG: 'Its name or path is too long.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk is full.',
  EROFS: 'The disk is read-only.',
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

export function causeOf(error: unknown): string {
  if (error instanceof Fault) return error.message;
  return CAUSES[codeOf(error)] ?? `The system reported an error (${codeOf(error) || String(error)}).`;
}

export function checkSize(size: number, limit: number): void {
  if (size > limit) throw new Fault(`It is larger than the limit of ${limit / MIB} MiB.`);
}
