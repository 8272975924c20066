import { reasonFor } from '../disk/errors.ts';

const MIB = 1024 * 1024;

/** An error whose message is a sentence for the player. */
export class Fault extends Error {}

export function causeOf(error: unknown): string {
  if (error instanceof Fault) return error.message;
  const reason = reasonFor(error);
  return `${reason[0].toUpperCase()}${reason.slice(1)}.`;
}

export function checkSize(size: number, limit: number): void {
  if (size > limit) throw new Fault(`It is larger than the limit of ${limit / MIB} MiB.`);
}
