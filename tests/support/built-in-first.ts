export { layOutBuiltIn as setup } from '../../tools/support/built-in.ts';
