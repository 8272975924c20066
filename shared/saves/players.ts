import * as v from 'valibot';
import type { SavedDocument } from './document.ts';

/** The suffix of a player's file names, as in `progress-4f2a9c.json`. It is empty for the first player. */
const idSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{0,16}$/));
const nameSchema = v.pipe(v.string(), v.maxLength(100));

const playerSchema = v.looseObject({
  /** The id of the player's settings file. */
  id: idSchema,
  /** Empty until a name is chosen, as for the first player or one who was recovered from saved files. */
  name: nameSchema,
  formerName: v.optional(nameSchema),
  /** The id of the progress, bookmark and bubble files. A reset takes a new id, so it changes no file. */
  games: idSchema,
  /** The games that resets have set aside, oldest first. `until` is ISO 8601. */
  earlier: v.optional(v.array(v.looseObject({ games: idSchema, until: v.string() })), () => []),
  removed: v.optional(v.boolean(), false),
});

const schema = v.looseObject({
  current: v.optional(idSchema, ''),
  players: v.optional(v.array(playerSchema), () => []),
});

const changeSchema = v.object({ player: v.optional(playerSchema), current: v.optional(idSchema) });

export type Player = v.InferOutput<typeof playerSchema>;
export type Players = v.InferOutput<typeof schema>;

export const playersDocument: SavedDocument<Players, v.InferOutput<typeof changeSchema>> = {
  format: 1,
  schema,
  records: ['current', 'players.*'],
  changeSchema,
  apply(stored, { player, current = stored.current }): Players {
    const all = allPlayers(stored);
    const others = player && !all.some(({ id }) => id === player.id) ? [...all, player] : all;
    return { ...stored, current, players: others.map((other) => (other.id === player?.id ? player : other)) };
  },
};

export function newPlayer(id: string, name: string): Player {
  return { id, name, games: id, earlier: [], removed: false };
}

/** Includes removed players. The first player exists even before anything has been stored. */
export function allPlayers({ players }: Players): Player[] {
  return players.some(({ id }) => id === '') ? players : [newPlayer('', ''), ...players];
}

export function presentPlayers(stored: Players): Player[] {
  return allPlayers(stored).filter(({ removed }) => !removed);
}

export function currentPlayer(stored: Players): Player {
  const present = presentPlayers(stored);
  return present.find(({ id }) => id === stored.current) ?? present[0] ?? allPlayers(stored)[0];
}

/** Every id that appears in some player's file names. */
export function idsInUse(stored: Players): string[] {
  return allPlayers(stored).flatMap(({ id, games, earlier }) => [id, games, ...earlier.map((other) => other.games)]);
}

/** Resets a player, given a new id, or undoes a reset, given an earlier one. The games in use are set aside. */
export function withGames(player: Player, games: string, now: string): Player {
  const earlier = player.earlier.filter((other) => other.games !== games);
  return { ...player, games, earlier: [...earlier, { games: player.games, until: now }] };
}
