import { type FSWatcher, watch } from 'node:fs';

/** Gets the name of what changed, or none if anything in the folder may have. */
type Listener = (name?: string | null) => void;

/** How long macOS needs before it reports changes again. */
const MAC_RESTART_MS = 300;

/** By depth and path. */
const macWatches = new Map<string, { watcher: FSWatcher; listeners: Set<Listener> }>();
let macRestart: NodeJS.Timeout | undefined;

/** Returns the function that ends the watch. */
export function watchFolder(path: string, recursive: boolean, listener: Listener): () => void {
  if (process.platform === 'darwin') return watchOnMac(path, recursive, listener);
  const watcher = open(path, recursive, listener);
  return () => watcher.close();
}

function open(path: string, recursive: boolean, listener: Listener): FSWatcher {
  return watch(path, { recursive, persistent: false }, (_, name) => listener(name)).on('error', () => listener());
}

/**
 * On macOS all watches share one event stream. Opening or closing a watch restarts it, and events are lost meanwhile.
 * So each scan reuses the previous scan's watches, which follow a path even if its folder is replaced.
 */
function watchOnMac(path: string, recursive: boolean, listener: Listener): () => void {
  const key = `${recursive} ${path}`;
  const known = macWatches.get(key);
  const listeners = known?.listeners ?? new Set();
  const watcher =
    known?.watcher ??
    open(path, recursive, (name) => {
      for (const each of listeners) each(name);
    });
  macWatches.set(key, { watcher, listeners: listeners.add(listener) });
  if (!known) lookAgainAfterRestart();
  return () => {
    if (!listeners.delete(listener) || listeners.size > 0) return;
    macWatches.delete(key);
    watcher.close();
    lookAgainAfterRestart();
  };
}

function lookAgainAfterRestart(): void {
  clearTimeout(macRestart);
  macRestart = setTimeout(() => {
    for (const { listeners } of macWatches.values()) for (const listener of listeners) listener();
  }, MAC_RESTART_MS).unref();
}
