const REASONS: Record<string, string> = {
  ENOENT: 'it does not exist',
  EACCES: 'the game does not have permission to use it',
  // Windows gives this one for a lock too.
  EPERM: 'it is locked, or the game does not have permission to use it',
  EBUSY: 'another program has locked it',
  EEXIST: 'something else already has that name',
  EISDIR: 'it is a folder, not a file',
  ELOOP: 'it is a link that leads back to itself',
  ENOTDIR: 'a file stands where a folder should be',
  ENAMETOOLONG: 'its name or path is too long',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

/** What went wrong with a file, in words that can follow "because". */
export function reasonFor(error: unknown): string {
  return REASONS[codeOf(error)] ?? `the system reported an error (${codeOf(error) || String(error)})`;
}
