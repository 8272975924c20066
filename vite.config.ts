import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';
import { fingerprint } from './tools/support/bundle.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Chrome 114 and Node 18 are those of Electron 25, the oldest that the game is tested on. */
const page: UserConfig = {
  root: fromRoot('renderer'),
  base: './',
  worker: { format: 'es' },
  // The sniffer would bring 170 KB of code pages that Chromium already has.
  resolve: { alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-browser.js' } },
  build: {
    outDir: fromRoot('dist/renderer'),
    emptyOutDir: false,
    target: 'chrome114',
    modulePreload: { polyfill: false },
    // The CSP allows data: for pictures only.
    assetsInlineLimit: 0,
    // The page is read from disk, so a download's size is no concern.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
};

function forNode(entry: string, source: string): UserConfig {
  return {
    root: fromRoot('.'),
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      emptyOutDir: false,
      target: 'node18',
      minify: true,
      reportCompressedSize: false,
      rolldownOptions: {
        input: { [entry]: source },
        external: ['electron'],
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          // Beside the entries, where electron/app-info.ts expects to find itself.
          chunkFileNames: `${entry}-[name]-[hash].cjs`,
          // Not `define`, which would stay the same through the rebuilds of `npm run dev`.
          intro: ({ moduleIds }) =>
            moduleIds.some((id) => id.endsWith('disk-cache.ts')) ? `const SOURCES_HASH = '${fingerprint()}';` : '',
          postBanner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : ''),
        },
      },
    },
  };
}

/** By Vite's mode. They share no chunks: a sandboxed preload cannot load a second file, and each one slows a launch. */
const PARTS: Record<string, UserConfig> = {
  main: forNode('main', 'electron/main.ts'),
  cli: forNode('cli', 'electron/cli/main.ts'),
  worker: forNode('index-worker', 'electron/library/index-worker.ts'),
  preload: forNode('preload', 'electron/preload.ts'),
  bench: forNode('solvers', 'tools/bench/solvers.ts'),
};

export default defineConfig(({ mode }) => PARTS[mode] ?? page);
