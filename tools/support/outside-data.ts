import { join } from 'node:path';

/** The path of a file of outside data. If HEARTBREAKER_DATA is unset, the path has its name, for the skip message. */
export function outsideData(name: string): string {
  return join(process.env.HEARTBREAKER_DATA || '$HEARTBREAKER_DATA', name);
}
