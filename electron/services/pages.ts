import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { APP_ROOT } from '../app-info.ts';

export const PAGE_FOLDER = join(APP_ROOT, 'dist', 'renderer');

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body?: Readable | Uint8Array;
}

/** On every reply of both hosts. */
export const SECURITY_HEADERS = {
  'Content-Security-Policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "img-src 'self' blob: data:",
    "media-src 'self' blob:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
};

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Plain names only, none starting with a dot, so no path can lead out of the folder. */
const SAFE_PATH = /^(\/[\w-][\w.-]*)+$/;

const NOT_FOUND: Reply = { status: 404, headers: {} };

/** These files are small and local, so a synchronous read is faster than an asynchronous one. */
export function readPageFile(urlPath: string): Reply {
  const path = urlPath === '/' ? '/index.html' : urlPath;
  if (!SAFE_PATH.test(path)) return NOT_FOUND;
  try {
    const body = readFileSync(join(PAGE_FOLDER, path));
    return { status: 200, headers: { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' }, body };
  } catch {
    return NOT_FOUND;
  }
}
