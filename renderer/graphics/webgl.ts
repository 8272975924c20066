// Loaded only where there is a GPU to use it.
import 'pixi.js/unsafe-eval';

export { WebGLRenderer } from 'pixi.js';
