import * as drums from './drums.ts';
import { strings } from './strings.ts';
import * as struck from './struck.ts';
import * as winds from './winds.ts';

export const PITCHED = { ...struck, ...winds, strings };
export const INSTRUMENTS = { ...PITCHED, ...drums };
export type InstrumentName = keyof typeof INSTRUMENTS;
