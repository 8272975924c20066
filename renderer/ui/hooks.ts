import { untracked } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';

/** Makes an object when the component first appears, and keeps it. */
export function useOnce<Value>(create: () => Value): Value {
  return useState(() => untracked(create))[0];
}

/** Runs `load` whenever an input changes, and gives its latest result. `signal` aborts once a result is not wanted. */
export function useLoaded<Value>(load: (signal: AbortSignal) => Promise<Value>, inputs: unknown[]): Value | undefined {
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    const loading = new AbortController();
    void load(loading.signal).then((loaded) => loading.signal.aborted || setValue(loaded));
    return () => loading.abort();
  }, inputs);
  return value;
}

/** Gives a way to act on the page once it shows the state that has just been set. */
export function useAfterRender(): (act: () => void) => void {
  const [task, setTask] = useState<{ act(): void }>();
  useLayoutEffect(() => void task?.act(), [task]);
  return (act) => setTask({ act });
}
