// Levels coming into the pack from elsewhere, and leaving it as text.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { EditSession } from '../../shared/caves/heartlight/editing/edit-session.ts';
import { starterLevel, withoutBrokenSolution } from '../../shared/caves/heartlight/editing/levels.ts';
import { formatLevelText, parseLevelText } from '../../shared/caves/heartlight/formats/level-text.ts';
import type { HeartlightLevel } from '../../shared/caves/level.ts';
import { useApp } from '../app.ts';
import { chordLabel } from '../input/key-names.ts';
import { Button } from '../ui/controls.tsx';
import { CloseButton, Dialog } from '../ui/dialog.tsx';
import type { Notices } from '../ui/notices.tsx';
import { useScreen } from '../ui/screen.tsx';
import { say, t } from '../ui/words.ts';

/** The page may write to the clipboard but not read it, so the Paste button starts from this. */
let lastCopied = '';

/** Copies a level without its number in its old pack. */
export function copyOf({ name, author, rules, rows, hint, solution }: HeartlightLevel): HeartlightLevel {
  return withoutBrokenSolution({ name, author, rules, rows, hint, solution });
}

export function addCopy(notices: Notices, work: EditSession, level: HeartlightLevel): void {
  if (work.isFull) {
    notices.tell('level', t('The pack is full'), t('Start a new pack for more levels.'));
    return;
  }
  work.add(copyOf(level));
  notices.tell(
    'level',
    t('Added as level {number}', { number: work.selected + 1 }),
    t('{level}, in {pack}', { level: work.level.name, pack: work.pack.name }),
  );
}

/** `clipboard` is that of a copy event. A button has none. */
export async function copyLevel(
  notices: Notices,
  { level }: EditSession,
  clipboard?: DataTransfer | null,
): Promise<void> {
  lastCopied = formatLevelText(level);
  try {
    if (clipboard) clipboard.setData('text/plain', lastCopied);
    else await navigator.clipboard.writeText(lastCopied);
    notices.tell('level', t('Copied as text'), level.name);
  } catch {
    notices.tell('level', t('The clipboard refused the level'), t('Try {key}.', { key: chordLabel('C') }));
  }
}

/** Adds the level in `text`, or says what is wrong with it. */
export function pasteLevel(notices: Notices, work: EditSession, text: string): string | undefined {
  const parsed = parseLevelText(text, starterLevel(work.nameFor(work.pack.levels.length + 1), work.level));
  if ('problem' in parsed) return say(parsed.problem);
  addCopy(notices, work, parsed.level);
  return undefined;
}

export function PasteDialog({ work }: { work: EditSession }): VNode {
  const { notices } = useApp();
  const screen = useScreen();
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(lastCopied);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => field.current?.setSelectionRange(0, text.length, 'backward'), []);

  function add(): void {
    const found = pasteLevel(notices, work, text);
    if (found) setProblem(found);
    else screen.close();
  }

  return (
    <Dialog title={t('Paste a level')} class="question paste">
      <p class="muted">
        {t('Press {key} to put a level here: as XML, as .hl, or as bare rows.', { key: chordLabel('V') })}
      </p>
      <textarea
        ref={field}
        rows={14}
        wrap="off"
        spellcheck={false}
        aria-label={t('Level text')}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <p class="trouble" role="alert">
        {problem}
      </p>
      <div class="buttons">
        <Button label={t('Add to the pack')} class="primary" onClick={add} />
        <CloseButton label={t('Cancel')} />
      </div>
    </Dialog>
  );
}
