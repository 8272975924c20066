// Only a cave's visible area is shown. This converts the cave's places and events to that area's columns and rows.

import { type Board, type BoardEvent, type Cell, type CellAppearance, indexOfCell, isSameCell } from '../appearance.ts';
import { HERO_IN_EXIT, LOOKS, LOOKS_WHILE_MAGIC } from './element-appearances.ts';
import { cellsOfKind, FALLING_BOULDER, FALLING_DIAMOND } from './elements.ts';
import type { DelveEvent } from './events.ts';
import type { Game, Setup } from './game.ts';

const PLAIN_EXITS = [cellsOfKind('closedExit')[0], cellsOfKind('openExit')[0]];
const HEARD_ANYWHERE = new Set(['opened', 'won', 'collected', 'exploded', 'penalised', 'timeRunningOut']);
/** By direction. */
const STEPS = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
];

function sizeOf({ visible: [left, top, right, bottom] }: Setup): Pick<Board, 'columns' | 'rows'> {
  return { columns: right - left + 1, rows: bottom - top + 1 };
}

/** It may lie off the board. */
export function cellOfPlace({ width, visible: [left, top] }: Setup, place: number): Cell {
  return { column: (place % width) - left, row: Math.floor(place / width) - top };
}

/** `exit` is the place of the exit that a player has entered, if any. */
export function boardOf({ setup, cells, magicWall }: Game, exit?: Cell): Board {
  const size = sizeOf(setup);
  const [left, top, right, bottom] = setup.visible;
  const table = magicWall === 'active' ? LOOKS_WHILE_MAGIC : LOOKS;
  const looks: CellAppearance[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let place = row * setup.width + left; place <= row * setup.width + right; place++) {
      looks.push(table[cells[place]]);
    }
  }
  if (exit && looks[indexOfCell(size, exit)]?.manner === 'walks') looks[indexOfCell(size, exit)] = HERO_IN_EXIT;
  return { ...size, looks };
}

export function eventsOf(game: Game, log: readonly DelveEvent[]): BoardEvent[] {
  const size = sizeOf(game.setup);
  const isSeen = (cell: Cell): boolean => indexOfCell(size, cell) >= 0;
  return log
    .flatMap((event) => translate(game, event))
    .filter((event) =>
      event.type === 'moved'
        ? isSeen(event.from) || isSeen(event.to)
        : isSeen(event.at) || HEARD_ANYWHERE.has(event.type),
    );
}

function translate({ setup, cells, focus }: Game, event: DelveEvent): BoardEvent[] {
  const at = (place: number): Cell => cellOfPlace(setup, place);
  switch (event.type) {
    case 'moved':
      return travel(at(event.from), at(event.to), STEPS[event.direction], LOOKS[event.cell]);
    case 'seeped':
    case 'converted':
      return [
        { type: event.type, at: at(event.at) },
        { type: 'moved', from: at(event.at), to: at(event.to), look: LOOKS[event.cell] },
        {
          type: 'moved',
          from: at(event.from),
          to: at(event.at),
          look: event.type === 'seeped' ? LOOKS[event.cell] : otherWeight(event.cell),
        },
      ];
    case 'grew':
      return [{ type: LOOKS[event.cell].texture === 'Amoeba' ? 'spread' : 'grew', at: at(event.to) }];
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
      return [{ type: event.type, at: at(focus) }];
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

function otherWeight(cell: number): CellAppearance {
  return LOOKS[cell === FALLING_BOULDER ? FALLING_DIAMOND : FALLING_BOULDER];
}

/** What crosses an edge is seen twice: going out at one side, and coming in at the other. */
function travel(from: Cell, to: Cell, [across, down]: number[], look: CellAppearance): BoardEvent[] {
  const ahead = { column: from.column + across, row: from.row + down };
  if (isSameCell(ahead, to)) return [{ type: 'moved', from, to, look }];
  const behind = { column: to.column - across, row: to.row - down };
  return [
    { type: 'moved', from, to: ahead, look },
    { type: 'moved', from: behind, to, look },
  ];
}
