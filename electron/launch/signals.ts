/** Ctrl+C, `kill` and a closed terminal all quit in good order, so that saves are flushed. */
export function onStopSignal(stop: (signal: NodeJS.Signals) => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, stop);
}
