// For code outside components. A component follows a signal just by reading it.
import type { ReadonlySignal } from '@preact/signals';

/** Calls `listener` now and after each change, until `until` aborts. */
export function follow<Value>(
  source: ReadonlySignal<Value>,
  listener: (value: Value) => void,
  until?: AbortSignal,
): void {
  const stop = source.subscribe(listener);
  until?.addEventListener('abort', stop);
}

/** As `follow`, but not now. */
export function onChange<Value>(
  source: ReadonlySignal<Value>,
  listener: (value: Value) => void,
  until?: AbortSignal,
): void {
  let calls = 0;
  follow(source, (value) => calls++ > 0 && listener(value), until);
}
