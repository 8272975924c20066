// What stands where on each island of the world map.
import { WORLDS } from '../../../renderer/caves/journey/worlds.ts';
import type { Drawing } from '../kit/brush.ts';
import { BALLOON, HEART } from '../things/treasures.ts';
import { BOMB } from '../things/weights.ts';
import { type Island, island } from './island.ts';
import * as landmarks from './landmarks.ts';
import * as props from './props.ts';

const { bush, cactus, cog, coral, crystals, glint, house, kelp, lampPost, pond, powderKeg, puff, rock, snowyPine, tree, tuft } = props;
const [heart, bomb, balloon] = [HEART, BOMB, BALLOON].map(props.fromCell);
const [oak, birch] = [tree('#3aa353'), tree('#7cc242')];
const [amethyst, sapphire, rose] = ['#b06cff', '#45c4f5', '#ff7fb8'].map(crystals);

const LOOKS: Record<string, Island> = {
  '01-first-steps': {
    ground: '#72c850',
    cliff: '#9a6444',
    path: '#f2d79a',
    lacksBridge: 'left',
    flat: [[pond('#4db8ea', '#d9e8a0'), 500, 400]],
    standing: [[landmarks.treeHouse, 245, 300], [oak, 720, 240, 1.2], [birch, 800, 290, 1.1], [oak, 862, 250], [birch, 640, 205, 0.8], [oak, 400, 205, 0.8], [bush('#3aa353'), 120, 262], [bush('#4db85a'), 725, 312], [props.mushroom, 330, 262], [props.mushroom, 625, 452], [props.mushroom, 598, 462, 0.7], [bush('#3aa353'), 385, 462]],
    litter: [tuft('#3f9c48'), props.flower, tuft('#3f9c48')],
  },
  '02-stonework': {
    ground: '#eab064',
    cliff: '#c2664a',
    path: '#fdeccb',
    standing: [[landmarks.aqueduct, 490, 278], [cactus, 130, 232], [cactus, 850, 215, 0.9], [cactus, 790, 440], [props.cutStones, 215, 425], [rock('#c98a6a', 24), 720, 448], [rock('#c98a6a', 15), 845, 410], [rock('#c98a6a', 20), 290, 200], [rock('#d9a07a', 15), 290, 452], [props.cutStones, 510, 335, 0.7]],
    litter: [rock('#d9a07a', 7), tuft('#b8863c'), tuft('#b8863c')],
  },
  '03-short-fuse': {
    ground: '#8c7480',
    cliff: '#5c4660',
    path: '#e8c9a0',
    flat: [[pond('#ff8a2b', '#4a3648'), 775, 412, 0.95]],
    standing: [[landmarks.powderWorks, 500, 290], [powderKeg, 185, 418], [powderKeg, 228, 436], [powderKeg, 272, 448, 0.9], [bomb, 140, 410], [bomb, 470, 345], [powderKeg, 525, 345, 0.85], [lampPost, 120, 250], [lampPost, 880, 250], [powderKeg, 300, 205, 0.8], [bomb, 700, 205]],
    litter: [rock('#4b4560', 7), glint('#ff9a3c'), rock('#6b5a70', 6)],
  },
  '04-updraught': {
    ground: '#8fdc96',
    cliff: '#8f8ad0',
    path: '#fff3d6',
    flat: [[pond('#7fd4ff', '#e6f7d0'), 500, 402, 0.9]],
    standing: [[landmarks.windmill, 240, 300], [landmarks.hotAirBalloon, 770, 300], [tree('#ff9db4'), 390, 205, 0.85], [tree('#ff9db4'), 630, 208, 0.9], [bush('#4fbf8a'), 125, 262], [bush('#4fbf8a'), 870, 262], [balloon, 385, 455], [balloon, 620, 455]],
    litter: [tuft('#4fb276'), props.flower],
    below: [[puff, 150, 520, 1.3], [puff, 850, 530, 1.4], [puff, 290, 578], [puff, 720, 585, 0.9], [puff, 520, 110, 0.8]],
  },
  '05-deep-heart': {
    ground: '#4fb5b0',
    cliff: '#35629c',
    path: '#f2e6b8',
    standing: [[landmarks.temple, 500, 288], [kelp, 120, 245], [kelp, 300, 200], [kelp, 705, 200, 1.1], [kelp, 880, 245], [coral('#ff7f9d'), 190, 425, 1.1], [coral('#c08cff'), 265, 450, 0.9], [coral('#ffa34d'), 800, 425, 1.1], [rock('#5c86b8', 22), 730, 452], [props.airBubbles, 210, 150], [props.airBubbles, 790, 140]],
    litter: [props.starfish, tuft('#1f8578'), rock('#9fd6d6', 6), tuft('#1f8578')],
  },
  '06-old-light': {
    ground: '#dce8fb',
    cliff: '#5f69a8',
    path: '#b79b86',
    flat: [[pond('#8fd0f5', '#ffffff'), 500, 402]],
    standing: [[landmarks.mountain, 245, 275], [landmarks.lighthouse, 775, 300], [house('#b9783f', '#ffffff'), 675, 238, 0.75], [snowyPine, 130, 272], [snowyPine, 255, 325, 0.8], [snowyPine, 385, 212, 0.9], [snowyPine, 870, 262], [snowyPine, 580, 195, 0.7], [snowyPine, 380, 468, 0.65], [rock('#8f9ad0', 16), 625, 458]],
    litter: [rock('#a8b4e0', 6), glint('#8fd0f5')],
  },
  '07-geode': {
    ground: '#7a58b8',
    cliff: '#46327e',
    path: '#d9c4f5',
    standing: [[amethyst, 500, 262, 2.9], [sapphire, 195, 268, 2], [rose, 805, 268, 2.1], [sapphire, 345, 445, 0.9], [amethyst, 655, 445, 0.9], [rose, 300, 196, 0.8], [sapphire, 705, 196, 0.9]],
    litter: [glint('#8fe6ff'), rock('#5a3f96', 7), glint('#ffb3e6')],
  },
  '08-clockwork': {
    ground: '#5f9c96',
    cliff: '#8a5c48',
    path: '#f0d9a6',
    standing: [[landmarks.clockTower, 500, 322], [house('#f2dcb8', '#d8554a'), 385, 232, 0.9], [house('#cfe0e8', '#5a6fc0'), 615, 232, 0.9], [house('#f2c9b8', '#3fae98'), 215, 440, 0.8], [house('#f2dcb8', '#d8554a'), 790, 440, 0.8], [lampPost, 115, 255], [lampPost, 885, 255], [lampPost, 290, 460, 0.8], [bush('#2f8a66', 20), 718, 458], [tree('#2f8a66'), 290, 196, 0.75], [tree('#2f8a66'), 712, 196, 0.75]],
    litter: [rock('#8fbdb4', 6), tuft('#3a7a70')],
    below: [[cog('#f2b63c', 40), 225, 530], [cog('#5fc4a8', 27), 285, 560], [cog('#d98a4b', 36), 775, 532]],
  },
  '09-heartstrings': {
    ground: '#b8558c',
    cliff: '#5a3f7e',
    path: '#ffe2a8',
    lacksBridge: 'right',
    standing: [[landmarks.harp, 500, 272], [landmarks.mineMouth, 195, 262, 0.9], [rose, 805, 262, 1.6], [lampPost, 345, 450, 0.85], [lampPost, 655, 450, 0.85], [heart, 310, 452, 0.8], [heart, 690, 452, 0.8], [heart, 860, 255], [heart, 715, 200, 0.8]],
    litter: [glint('#ffd866'), rock('#8a3f74', 7)],
  },
};

/** By the id of each world. */
export const ISLANDS: [string, Drawing][] = WORLDS.map(({ id, trail }, index) => [id, island(LOOKS[id], trail, index)]);
