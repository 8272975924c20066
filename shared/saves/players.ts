import * as v from 'valibot';
import type { SavedDocument } from './document.ts';

/** It ends the names of files, as in `progress-4f2a9c.json`. The first player's is empty, so his files keep theirs. */
const idSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{0,16}$/));
const nameSchema = v.pipe(v.string(), v.maxLength(100));

const playerSchema = v.looseObject({
  /** Of his settings. */
  id: idSchema,
  /** Empty until the player chooses one: for the first, and for one who was found by his files alone. */
  name: nameSchema,
  formerName: v.optional(nameSchema),
  /** The id of his progress, bookmark and bubble games. A reset takes a new one, so no file is ever touched. */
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

/** Removed ones too. The first player is there before anything has been stored. */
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

/** Every id that names a file of one of them. */
export function idsInUse(stored: Players): string[] {
  return allPlayers(stored).flatMap(({ id, games, earlier }) => [id, games, ...earlier.map((other) => other.games)]);
}

/** A reset with a new id, or its undoing with an earlier one. Either way the games in use are set aside. */
export function withGames(player: Player, games: string, now: string): Player {
  const earlier = player.earlier.filter((other) => other.games !== games);
  return { ...player, games, earlier: [...earlier, { games: player.games, until: now }] };
}
