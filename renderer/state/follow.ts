// For code outside components. A component follows a signal just by reading it.
import { computed } from '@preact/signals';

/** A signal, or a function that picks a part of one. */
type Source<Value> = { readonly value: Value } | (() => Value);

/** Calls `listener` now and after each change, until `until` aborts. */
export function follow<Value>(source: Source<Value>, listener: (value: Value) => void, until?: AbortSignal): void {
  const stop = computed(typeof source === 'function' ? source : () => source.value).subscribe(listener);
  until?.addEventListener('abort', stop);
}

/** As `follow`, but not now. */
export function onChange<Value>(source: Source<Value>, listener: (value: Value) => void, until?: AbortSignal): void {
  let calls = 0;
  follow(source, (value) => calls++ > 0 && listener(value), until);
}
