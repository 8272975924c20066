/** What a tick did, for animation and sound. Places are those of grid.ts. */
export type CaveEvent =
  /** A hero who enters, crosses or leaves a tunnel moves too. */
  { type: 'moved'; from: number; to: number; block: number } | { type: PlaceEventType; at: number };

type PlaceEventType =
  'dug' | 'collected' | 'pushed' | 'landed' | 'lit' | 'exploded' | 'crushed' | 'enteredTunnel' | 'won';

/** Pass nothing to skip the cost of reporting, as the solver does. */
export type EventLog = CaveEvent[] | undefined;
