// Levels and parts of boards coming into the pack from elsewhere, and leaving it as text.

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Rows } from '../../shared/caves/editing/drawing.ts';
import type { EditSession } from '../../shared/caves/editing/edit-session.ts';
import type { EditedLevel, LevelEditor } from '../../shared/caves/editing/level-editor.ts';
import { converted } from '../../shared/caves/editing/rearranging.ts';
import { useApp } from '../app.ts';
import { chordLabel } from '../input/key-names.ts';
import { Button } from '../ui/controls.tsx';
import { CloseButton, Dialog } from '../ui/dialog.tsx';
import type { Notices } from '../ui/notices.tsx';
import { useScreen } from '../ui/screen.tsx';
import { say, t } from '../ui/words.ts';
import type { Pen } from './pen.ts';

/** The page may write to the clipboard but not read it, so the Paste buttons start from these. */
let lastCopied = '';
export const copiedRegion = signal<{ editor: LevelEditor; piece: Rows } | undefined>(undefined);

/** `clipboard` is that of a copy event. A button has none. */
async function write(text: string, clipboard?: DataTransfer | null): Promise<void> {
  if (clipboard) clipboard.setData('text/plain', text);
  else await navigator.clipboard.writeText(text);
}

export function copyRegion({ editor, selection }: Pen, clipboard?: DataTransfer | null): void {
  if (!selection) return;
  copiedRegion.value = { editor, piece: selection.piece };
  // The button pastes it even if the clipboard refuses.
  write(selection.piece.join('\n'), clipboard).catch(() => undefined);
}

export function pasteRegion(pen: Pen): void {
  const copied = copiedRegion.value;
  if (copied) pen.paste(converted(copied.editor, pen.editor, copied.piece));
}

/** Any other rows on the clipboard are taken for a level. */
export function isCopiedRegion(text: string): boolean {
  return copiedRegion.value?.piece.join('\n') === text.replaceAll('\r', '');
}

export function addCopy(notices: Notices, work: EditSession, level: EditedLevel): void {
  if (work.isFull) {
    notices.tell('level', t('The pack is full'), t('Start a new pack for more levels.'));
    return;
  }
  work.add(level);
  notices.tell(
    'level',
    t('Added as level {number}', { number: work.selected + 1 }),
    t('{level}, in {pack}', { level: work.level.name, pack: work.pack.name }),
  );
}

export async function copyLevel(
  notices: Notices,
  { level, editor }: EditSession,
  clipboard?: DataTransfer | null,
): Promise<void> {
  lastCopied = editor.formatLevel(level);
  try {
    await write(lastCopied, clipboard);
    notices.tell('level', t('Copied as text'), level.name);
  } catch {
    notices.tell('level', t('The clipboard refused the level'), t('Try {key}.', { key: chordLabel('C') }));
  }
}

/** Adds the level in `text`, or says what is wrong with it. */
export function pasteLevel(notices: Notices, work: EditSession, text: string): string | undefined {
  const { editor } = work;
  const parsed = editor.parseLevel(text, editor.starter(work.nameFor(work.pack.levels.length + 1), work.level));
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
      <p class="muted">{t(work.editor.pasteAdvice, { key: chordLabel('V') })}</p>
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
