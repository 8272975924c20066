import { type Message, message } from '../../shared/words/message.ts';

const CAUSES: Record<string, Message> = {
  ENOENT: message('absent'),
  EACCES: message('forbidden'),
  // Windows also gives this code for a locked file.
  EPERM: message('lockedOrForbidden'),
  EBUSY: message('locked'),
  EEXIST: message('nameTaken'),
  EISDIR: message('isFolder'),
  ELOOP: message('linkLoop'),
  ENOTDIR: message('fileInPath'),
  ENAMETOOLONG: message('pathTooLong'),
  ENOSPC: message('diskFull'),
  EDQUOT: message('diskFull'),
  EROFS: message('diskReadOnly'),
};

/** An error with a message that can be shown to the player. */
export class Fault extends Error {
  constructor(override readonly cause: Message) {
    super(cause.code);
  }
}

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

/** What went wrong with a file. */
export function causeOf(error: unknown): Message {
  if (error instanceof Fault) return error.cause;
  return CAUSES[codeOf(error)] ?? message('systemError', { error: codeOf(error) || String(error) });
}
