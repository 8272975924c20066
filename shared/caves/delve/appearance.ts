// Only a cave's visible area is shown. This converts the cave's places and events to that area's columns and rows.

import {
  type Board,
  type BoardEvent,
  type Cell,
  type CellAppearance,
  type Happening,
  indexOfCell,
  isSameCell,
} from '../appearance.ts';
import { cellNamed, elementOf, FRESH, type Kind, PLAYER } from './elements.ts';
import type { DelveEvent } from './events.ts';
import type { Game, Setup } from './game.ts';
import { type Heading, STEPS } from './grid.ts';
import { looksIn } from './looks.ts';

const PLAIN_EXITS = [cellNamed('OUTBOX'), cellNamed('OUTBOXopen')];
const HEARD_ANYWHERE = new Set<Happening>([
  'opened',
  'won',
  'collected',
  'exploded',
  'penalised',
  'timeRunningOut',
  'gravityChanged',
  'fliesReversed',
]);
const GROWTH: Partial<Record<Kind, Happening>> = {
  amoeba: 'spread',
  secondAmoeba: 'spread',
  acid: 'corroded',
  water: 'flowed',
};
const HERO_IN_EXIT: CellAppearance = {
  ...elementOf(PLAYER).look,
  inside: { texture: 'ExitOpen', together: 'ExitWithPlayer' },
};

function sizeOf({ visible: [left, top, right, bottom] }: Setup): Pick<Board, 'columns' | 'rows'> {
  return { columns: right - left + 1, rows: bottom - top + 1 };
}

/** It may lie off the board. */
export function cellOfPlace({ width, visible: [left, top] }: Setup, place: number): Cell {
  return { column: (place % width) - left, row: Math.floor(place / width) - top };
}

/** `exit` is the place of the exit that a player has entered, if any. */
export function boardOf(game: Game, exit?: Cell): Board {
  const { setup, cells } = game;
  const size = sizeOf(setup);
  const [left, top, right, bottom] = setup.visible;
  const table = looksIn(game);
  const looks: CellAppearance[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let place = row * setup.width + left; place <= row * setup.width + right; place++) {
      looks.push(table[cells[place] & ~FRESH]);
    }
  }
  if (exit && looks[indexOfCell(size, exit)]?.manner === 'walks') looks[indexOfCell(size, exit)] = HERO_IN_EXIT;
  return { ...size, looks };
}

export function eventsOf(game: Game, log: readonly DelveEvent[]): BoardEvent[] {
  const size = sizeOf(game.setup);
  const isSeen = (cell: Cell): boolean => indexOfCell(size, cell) >= 0;
  const looks = looksIn(game);
  return log
    .flatMap((event) => translate(game, looks, event))
    .filter((event) =>
      event.type === 'moved'
        ? isSeen(event.from) || isSeen(event.to)
        : isSeen(event.at) || HEARD_ANYWHERE.has(event.type),
    );
}

function translate({ setup, cells, focus }: Game, looks: readonly CellAppearance[], event: DelveEvent): BoardEvent[] {
  const at = (place: number): Cell => cellOfPlace(setup, place);
  const moved = (from: number, to: number, cell: number): BoardEvent => ({
    type: 'moved',
    from: at(from),
    to: at(to),
    look: looks[cell & ~FRESH],
  });
  switch (event.type) {
    case 'moved':
      return travel(at(event.from), at(event.to), event.direction, looks[event.cell]);
    case 'seeped':
    case 'converted':
      return [
        { type: event.type, at: at(event.at) },
        moved(event.at, event.to, event.cell),
        moved(event.from, event.at, event.was),
      ];
    case 'teleported':
      return [
        { type: 'teleported', at: at(event.at) },
        { type: 'teleported', at: at(event.exit) },
        ...travel(at(event.exit), at(event.to), event.direction, looks[event.cell]),
        ...travel(at(event.from), at(event.at), event.direction, looks[event.cell]),
      ];
    case 'grew':
      return [{ type: GROWTH[elementOf(event.cell).kind] ?? 'grew', at: at(event.to) }];
    case 'issued':
      return [{ type: 'replicated', at: at(event.from) }, moved(event.from, event.to, event.cell)];
    case 'exploded':
      return [{ type: elementOf(event.cell).kind === 'ghost' ? 'haunted' : 'exploded', at: at(event.at) }];
    case 'pickedUp': {
      const { kind } = elementOf(event.cell);
      return [{ type: kind === 'key' || kind === 'diamondKey' ? 'tookKey' : 'tookItem', at: at(event.at) }];
    }
    case 'clockTaken':
      return [{ type: 'tookClock', at: at(event.at), seconds: event.seconds }];
    case 'snapped':
    case 'strained': {
      const { column, row } = at(event.at);
      const [across, down] = STEPS[event.direction];
      return [{ type: event.type, at: { column: column + across, row: row + down } }];
    }
    case 'gateOpened': {
      // A hidden exit must not give itself away, and a plain one may open only in the next tick.
      const exit = cells.findIndex((cell) => PLAIN_EXITS.includes(cell));
      return [{ type: 'opened', at: at(exit < 0 ? focus : exit) }];
    }
    case 'timeRunningOut':
    case 'gravityChanged':
    case 'fliesReversed':
      return [{ type: event.type, at: at(focus) }];
    case 'penalised':
      return [{ type: event.type, at: at(event.at), seconds: -setup.penaltyTime }];
    case 'swallowed':
      return [{ type: 'landed', at: at(event.at) }];
    case 'magicWallStarted':
    case 'magicWallExpired':
    case 'timedOut':
      return [];
    default:
      return [{ type: event.type, at: at(event.at) }];
  }
}

/** What crosses an edge is seen twice: going out at one side, and coming in at the other. */
function travel(from: Cell, to: Cell, heading: Heading, look: CellAppearance): BoardEvent[] {
  const [across, down] = STEPS[heading];
  const ahead = { column: from.column + across, row: from.row + down };
  if (isSameCell(ahead, to)) return [{ type: 'moved', from, to, look }];
  const behind = { column: to.column - across, row: to.row - down };
  return [
    { type: 'moved', from, to: ahead, look },
    { type: 'moved', from: behind, to, look },
  ];
}
