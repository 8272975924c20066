// Journeys run the built game, so a bare `vitest` must not find an old one.
export { bundleIfStale as setup } from '../../../tools/support/bundle.ts';
