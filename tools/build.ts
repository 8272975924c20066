import { bundle } from './support/bundle.ts';

await bundle();
