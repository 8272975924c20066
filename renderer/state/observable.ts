/** A value that others can follow. */
export class Observable<Value> {
  readonly #listeners = new Set<(value: Value) => void>();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    if (value === this.#value) return;
    this.#value = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  /** Calls `listener` after each change, until `until` aborts. */
  onChange(listener: (value: Value) => void, until?: AbortSignal): void {
    this.#listeners.add(listener);
    until?.addEventListener('abort', () => this.#listeners.delete(listener));
  }

  /** As `onChange`, and once now. */
  follow(listener: (value: Value) => void, until?: AbortSignal): void {
    this.onChange(listener, until);
    listener(this.#value);
  }

  /** A part of the value, which tells of its own changes only. It lives as long as the whole. */
  select<Part>(pick: (value: Value) => Part): Observable<Part> {
    const part = new Observable(pick(this.#value));
    this.onChange((value) => part.set(pick(value)));
    return part;
  }
}
