import { join } from 'node:path';

/** Where a file of other people's data would be. Without the variable, the path names it for the message of a skip. */
export function outsideData(name: string): string {
  return join(process.env.HEARTBREAKER_DATA || '$HEARTBREAKER_DATA', name);
}
