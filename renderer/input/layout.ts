/** Chromium's Keyboard API, which other browsers lack. */
type WithKeyboard = Navigator & { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };

/** What each key types by itself, by its code. */
let typed = new Map<string, string>();

export function isMac(): boolean {
  return globalThis.navigator?.platform.startsWith('Mac') ?? false;
}

/** Resolves when the layout is known. No event tells of a change, so any sign of one has it read again. */
export function followLayout(): Promise<void> {
  addEventListener('focus', readLayout);
  addEventListener('keydown', (key) => {
    if (isModified(key) || key.key.length !== 1 || typed.get(key.code) === key.key.toLowerCase()) return;
    const learn = (): unknown => typed.set(key.code, key.key.toLowerCase());
    learn();
    void readLayout().then(learn);
  });
  return readLayout();
}

async function readLayout(): Promise<void> {
  const layout = await (navigator as WithKeyboard).keyboard?.getLayoutMap().catch(() => undefined);
  if (layout) typed = new Map(layout);
}

/**
 * The sign on a key, where the layout decides it. A keyboard for another script also bears the Latin letters, in
 * their usual places, and every keyboard has the digits on its top row.
 */
export function printedOn(code: string): string | undefined {
  const sign = typed.get(code);
  if (!sign || /^(Digit|Numpad)/.test(code)) return undefined;
  // ASCII first, since the Unicode classes are slow to compile and the first screen names keys.
  if (!/^[!-~]$/.test(sign) && !/^[\p{sc=Latin}\p{P}\p{S}\p{N}]$/u.test(sign)) return undefined;
  // The capital of ß is two letters.
  return sign.toUpperCase().length === 1 ? sign.toUpperCase() : sign;
}

/** The key that types a lower-case Latin letter, or that has its usual place. */
export function codeOfLetter(letter: string): string {
  return [...typed].find(([, sign]) => sign === letter)?.[0] ?? `Key${letter.toUpperCase()}`;
}

export function isModified(key: KeyboardEvent): boolean {
  return key.shiftKey || key.altKey || key.ctrlKey || key.metaKey || key.getModifierState('AltGraph');
}

/**
 * What is pressed with Ctrl or Command, in lower case, such as `z` or `shift+arrowleft`. It goes by the letter on the
 * key, and in another script by the Latin one in that place. Windows reports AltGr as Ctrl and Alt together.
 */
export function chordOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  return (shiftKey ? 'shift+' : '') + (/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}
