import type { TextureName } from '../../../shared/asset-names.ts';
import { type Cell, cellAt, type Happening, indexOfCell } from '../../../shared/caves/appearance.ts';
import type { PutSprite, Texture } from '../../graphics/texture.ts';
import { isInSight, type Sight } from './camera.ts';
import { stepped } from './figures.ts';
import type { Snapshot } from './snapshot.ts';
import type { Tiles } from './tiles.ts';

/** `index` counts the sparks of one burst, `life` runs from 0 to 1, and `source` is what they came out of. */
type Painting = (tiles: Tiles, index: number, life: number, source: TextureName) => Texture;

interface Kind {
  paint: Painting;
  count: number;
  /** In cells a second, and cells a second squared. */
  speed: number;
  lift?: number;
  gravity: number;
  seconds: number;
  /** Cells below the middle of its cell. */
  drop?: number;
  /** What starts in the hero's own cell would otherwise hide his face. */
  isBehind?: boolean;
}

const chips: Painting = (tiles, index, _, source) => tiles.chip(source, index % 4);

function glitter(size: number, ...colours: string[]): Painting {
  return (tiles, index, life) => {
    const [colour, reach] = [colours[index % colours.length], size * stepped(1.1 - life * 0.7, 0.2)];
    return tiles.drawn(`glitter ${colour} ${reach}`, 2 * reach, (brush) => {
      brush.moveTo(0, -reach);
      for (const [x, y] of [
        [reach, 0],
        [0, reach],
        [-reach, 0],
        [0, -reach],
      ])
        brush.quadraticCurveTo(0, 0, x, y);
      brush.fillStyle = colour;
      brush.fill();
    });
  };
}

const dust: Painting = (tiles, _, life) => {
  const radius = stepped(0.06 + life * 0.08, 0.02);
  return tiles.drawn(`dust ${radius}`, 2 * radius, (brush) => {
    brush.arc(0, 0, radius, 0, 2 * Math.PI);
    brush.fillStyle = 'rgba(236, 226, 240, 0.75)';
    brush.fill();
  });
};

const ripple: Painting = (tiles, _, life) => {
  const share = stepped(life, 0.2);
  return tiles.drawn(`ripple ${share}`, 1.7, (brush) => {
    brush.arc(0, 0, 0.4 + 0.42 * Math.sqrt(share), 0, 2 * Math.PI);
    Object.assign(brush, { strokeStyle: '#fff0d0', lineWidth: 0.12 - 0.1 * share });
    brush.stroke();
  });
};

const hearts: Painting = (tiles, index) =>
  tiles.posed({ name: 'Heart', frame: 0, scale: 0.36, degrees: (index % 3) * 20 - 20 });

const RIPPLE: Kind = { paint: ripple, count: 1, speed: 0, gravity: 0, seconds: 0.28, isBehind: true };
const DEBRIS: Kind = { paint: chips, count: 6, speed: 5, lift: 3, gravity: 20, seconds: 0.7 };
const TUMBLE: Kind = {
  paint: (tiles, _, life, name) =>
    tiles.posed({
      name,
      frame: Math.floor(life * (tiles.pictures[name]?.length ?? 1)),
      degrees: stepped(life * 40, 10),
    }),
  count: 1,
  speed: 0,
  lift: 6.5,
  gravity: 13,
  seconds: 1.3,
};

const CRUMBS: Kind = { paint: chips, count: 5, speed: 3.2, lift: 2, gravity: 18, seconds: 0.38, isBehind: true };
const PUFF: Kind = { paint: dust, count: 2, speed: 1.7, lift: 0.3, gravity: 0, seconds: 0.28 };

function twinkle(count: number, ...colours: string[]): Kind {
  return { paint: glitter(0.17, ...colours), count, speed: 3, gravity: -1, seconds: 0.45 };
}

const FIND = [RIPPLE, twinkle(6, '#ffffff', '#ffd95a')];

const KINDS: Partial<Record<Happening, Kind[]>> = {
  collected: [
    RIPPLE,
    {
      paint: glitter(0.17, '#ffffff', '#ffd95a', '#ffb3c4'),
      count: 6,
      speed: 3.6,
      gravity: -1,
      seconds: 0.45,
      isBehind: true,
    },
    { paint: hearts, count: 3, speed: 1.8, lift: 2.6, gravity: 0, seconds: 0.55, isBehind: true },
  ],
  dug: [CRUMBS],
  landed: [{ paint: dust, count: 2, speed: 1.7, lift: 0.3, gravity: 0, seconds: 0.28, drop: 0.42 }],
  exploded: [{ paint: glitter(0.15, '#ffd95a', '#fff4d6'), count: 4, speed: 7, gravity: 10, seconds: 0.45 }],
  opened: [RIPPLE, { paint: glitter(0.24, '#ffd95a', '#ffffff'), count: 10, speed: 3.4, gravity: 0, seconds: 0.7 }],
  hatched: [RIPPLE, { paint: chips, count: 5, speed: 2.6, lift: 2.5, gravity: 16, seconds: 0.5 }],
  converted: [{ paint: glitter(0.16, '#c9a6ff', '#ffffff'), count: 4, speed: 2, gravity: 2, seconds: 0.4, drop: 0.4 }],
  seeped: [{ paint: chips, count: 2, speed: 0.8, gravity: 12, seconds: 0.35, drop: 0.45 }],
  grew: [PUFF],
  transformed: [{ paint: glitter(0.24, '#ffffff', '#7be0c3'), count: 1, speed: 1, gravity: -1, seconds: 0.6 }],
  penalised: [RIPPLE],
  tookKey: FIND,
  tookClock: FIND,
  tookItem: FIND,
  unlocked: [RIPPLE, DEBRIS],
  switched: [RIPPLE],
  stirred: [RIPPLE],
  pushedBox: [PUFF],
  launched: [PUFF],
  hammered: [{ ...CRUMBS, count: 2, drop: -0.45, isBehind: false }],
  cracked: [DEBRIS],
  bitten: [{ ...CRUMBS, count: 2 }],
  teleported: [RIPPLE, twinkle(6, '#9fe8ff', '#ffffff')],
  burned: [twinkle(4, '#ff8a3d', '#ffd95a')],
  popped: [RIPPLE],
  haunted: [twinkle(6, '#c9a6ff', '#ffffff')],
  gravityChanged: [RIPPLE],
  won: [
    { paint: glitter(0.24, '#ffd95a', '#7be0c3', '#ffffff'), count: 22, speed: 6, lift: 2, gravity: 7, seconds: 1.1 },
    { paint: hearts, count: 12, speed: 4.5, lift: 3.5, gravity: 8, seconds: 1.2 },
  ],
};

/** The oldest make way for the newest. */
const MOST_SPARKS = 64;

interface Spark {
  kind: Kind;
  index: number;
  source: TextureName;
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  bornAt: number;
}

/** Crumbs, debris, dust and glitter. Decoration only. */
export class Sparks {
  #sparks: Spark[] = [];

  get alive(): boolean {
    return this.#sparks.length > 0;
  }

  scatter({ events, board, before, hero, justLost }: Snapshot, tiles: Tiles, sight: Sight, time: number): void {
    for (const event of events) {
      if (event.type === 'moved' || !isInSight(sight, event.at)) continue;
      const texture = before.looks[indexOfCell(board, event.at)]?.texture ?? 'Empty';
      for (const kind of KINDS[event.type] ?? []) this.#burst(kind, event.at, texture, time);
    }
    for (const [index, { layer }] of board.looks.entries()) {
      const was = before.looks[index];
      const isWrecked =
        layer === 'blast' && was.layer !== 'blast' && was.layer !== 'backdrop' && was.manner !== 'walks';
      if (isWrecked && was.texture !== 'Bomb' && isInSight(sight, cellAt(board, index)))
        this.#burst(DEBRIS, cellAt(board, index), was.texture, time);
    }
    // A hero who has run out of time is still on the board, and does not tumble.
    if (justLost && hero && board.looks[indexOfCell(board, hero)]?.manner !== 'walks' && tiles.pictures.PlayerLost)
      this.#burst(TUMBLE, hero, 'PlayerLost', time);
    const excess = this.#sparks.length - MOST_SPARKS;
    this.#sparks = this.#sparks.filter(({ kind }, index) => index >= excess || kind === TUMBLE);
  }

  clear(): void {
    this.#sparks = [];
  }

  draw(put: PutSprite, tiles: Tiles, time: number, layer: 'behind' | 'in front'): void {
    this.#sparks = this.#sparks.filter(({ kind, bornAt }) => time - bornAt < kind.seconds * 1000);
    for (const { kind, index, source, x, y, speedX, speedY, bornAt } of this.#sparks) {
      if ((kind.isBehind ? 'behind' : 'in front') !== layer) continue;
      const age = Math.max(0, time - bornAt) / 1000;
      const life = age / kind.seconds;
      const fall = (kind.gravity * age * age) / 2;
      const texture = kind.paint(tiles, index, life, source);
      put(texture, (x + speedX * age) * tiles.size, (y + speedY * age + fall) * tiles.size, 1 - life ** 4);
    }
  }

  #burst(kind: Kind, { column, row }: Cell, source: TextureName, bornAt: number): void {
    for (let index = 0; index < kind.count; index++) {
      // Dust keeps to the floor.
      const angle = ((index + (kind.drop ? 0 : Math.random())) / kind.count) * 2 * Math.PI;
      const speed = kind.speed * (0.5 + 0.5 * Math.random());
      const [speedX, speedY] = [Math.cos(angle) * speed, Math.sin(angle) * speed - (kind.lift ?? 0)];
      this.#sparks.push({
        kind,
        index,
        source,
        x: column + 0.5,
        y: row + 0.5 + (kind.drop ?? 0),
        speedX,
        speedY,
        bornAt,
      });
    }
  }
}
