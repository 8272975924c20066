import { GOLD, OUTLINE, RED, SKY, STEEL, WHITE, WOOD } from './palette.ts';
import { Sprite } from './sprite.ts';

// biome-ignore format: one line a material
const KEY = {
  W: GOLD[5], Y: GOLD[4], G: GOLD[3], g: GOLD[2], h: GOLD[1],
  m: STEEL[2], l: SKY[4], E: WHITE, k: OUTLINE,
  F: 0xc99b7a, f: 0x96695a, d: 0x45324c, C: 0xfff0dc, c: 0xdcc0ab,
  R: RED[3], r: RED[1], p: RED[4],
  A: SKY[2], B: SKY[1], b: SKY[0],
  N: WOOD[4], n: WOOD[2],
};

/** A raccoon in a miner's helmet: born with the mask, and here for the hearts. */
const HEAD = [
  '...CC........GGGGGG.........CC...',
  '..CCCC....GGGYYGGmmmmg.....CCCC..',
  '..CddCF.GGYWWYGGmlEElmgg..FCddC..',
  '..CdddFGGYWYGGGmlEEEElmgg.FdddC..',
  '..CdddGGYWYGGGGmlEEEElmgggfdddC..',
  '..cCddGGYYGGGGGmllEEllmggggddCc..',
  '...cFgGGGGGGGGGGmllllmGggggfFc...',
  '....fggGGGGGGGGGGmmmmGgggghff....',
  '...GYYYYYYYYYYYYYYYYYYYYYYGGGGg..',
  '...hhggggggggggggggggggggggghhh..',
  '.....fffffffffffffffffffffffff...',
  '....FFFFCCCCCCCFFFFFCCCCCCCFFf...',
  '....FFCCCddddddCFFFCddddddCCFf...',
  '...FFCCdddEEEEddFFFddEEEEddCCF...',
  '..FFCddddEEEkkEddFddEEEkkEddCCF..',
  '.FFCdddddEEEkkEddFddEEEkkEdddCFF.',
  'CCCCdddddEEEkkEdCCCCdEEkkEddddCCC',
  '..CCCdddddEEEEdCCkkkkCEEEddddCC..',
  '.CCCCCddddddddCCCkkkkCCdddddCCCc.',
  '...cCCCCddddCCCCCCkkCCCCCddCCc...',
  '....cCpppCCCCCdCCCCCCCCCCCppc....',
  '......ccCCCCCCCddddddCCCCCcc.....',
  '........cccCCCCCdRRdCCCccc.......',
  '...........ccccccccccccc.........',
];

const BODY = [
  '..rR..rrRRRRRRRRRRRRr......',
  '.rRRRrrrRRRpRRRRRRRrff.....',
  '..rr.FFfBbrrRRRRRrbBfFF....',
  '....FFFfBBbbrRRRrbBBfFFF...',
  '....FFfbAGAAArRrAAGBbfFF...',
  '....dddbAAAAAArAAABBbddd...',
  '....dddbAAAABBBBBABBbddd...',
  '.......bBAAAAbbbAABBb......',
  '.......bBBBBBBBBBBBbb......',
  '........bBBBb..bBBBb.......',
  '........nNNNn..nNNNNn......',
  '.......nNNNNNn.nNNNNNNn....',
  '.......nnnnnnn.nnnnnnnn....',
];

const TAIL = [
  '..dd.........',
  '.dddd........',
  'ddddd........',
  'CCCCCF.......',
  'FCCFFF.......',
  'FFFFddd......',
  'dddddddF.....',
  '.ddddFCFFdd..',
  '.ddFFCFFddFFf',
  '..fFFFFdddFff',
  '...fffdddfff.',
  '......ddd....',
];

export function head(left: number, top: number): Sprite {
  return new Sprite().stamp(left, top, HEAD, KEY);
}

export function player(): Sprite {
  return new Sprite().stamp(1, 24, TAIL, KEY).stamp(8, 26, BODY, KEY).stamp(5, 2, HEAD, KEY).outline();
}
