import type { Host, HostEvents } from './contract.ts';

export type Emit = <Name extends keyof HostEvents>(name: Name, payload: HostEvents[Name]) => void;

/** The page's end of the host's events. Each waits for its first listener, so none is lost while the page starts. */
export function createEventQueue(): { on: Host['on']; emit: Emit } {
  const listeners: { name: string; listener: (payload: never) => void }[] = [];
  let waiting: [keyof HostEvents, HostEvents[keyof HostEvents]][] = [];

  const emit: Emit = (name, payload) => {
    const listening = listeners.filter((entry) => entry.name === name);
    if (listening.length === 0) waiting.push([name, payload]);
    for (const { listener } of listening) listener(payload as never);
  };

  return {
    emit,
    on(name, listener): void {
      listeners.push({ name, listener });
      // Later, so that a listener never runs inside the code that is still setting it up.
      void Promise.resolve().then(() => {
        const due = waiting;
        waiting = [];
        for (const event of due) emit(...event);
      });
    },
  };
}
