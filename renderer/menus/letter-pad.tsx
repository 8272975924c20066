import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TextField } from '../input/keyboard.ts';
import type { Press } from '../input/press.ts';
import { Button } from '../ui/controls.tsx';
import { CloseButton, Dialog } from '../ui/dialog.tsx';
import { t } from '../ui/words.ts';

const SIGNS = ".,!?1234567890'-:&";

/** Types into a field for someone who has only a gamepad. */
export function LetterPad({ field }: { field: TextField }): VNode {
  const [text, setText] = useState(field.value);
  const [hasCapitals, setCapitals] = useState(text === '');
  const alphabet = t('abcdefghijklmnopqrstuvwxyz // the letters that a gamepad can type') + SIGNS;

  function write(next: string): void {
    field.value = next;
    field.dispatchEvent(new Event('input'));
    setText(next);
    setCapitals(next === '');
  }
  const type = (char: string): unknown => text.length < field.maxLength && write(text + char);
  const erase = (): void => write([...text].slice(0, -1).join(''));

  function onPress({ code }: Press): boolean {
    if (code === 'PadX') erase();
    if (code === 'PadY') type(' ');
    return code === 'PadX' || code === 'PadY';
  }

  return (
    <Dialog title={field.ariaLabel ?? ''} class="question letter-pad" onPress={onPress}>
      <p class="typed">{text}</p>
      <div class="letters">
        {[...(hasCapitals ? alphabet.toUpperCase() : alphabet)].map((char) => (
          <Button label={char} key={char.toLowerCase()} onClick={() => type(char)} />
        ))}
      </div>
      <div class="buttons">
        <Button label={t('Capitals')} onClick={() => setCapitals(!hasCapitals)} />
        <Button label={t('Space (Y)')} onClick={() => type(' ')} />
        <Button label={t('Erase (X)')} onClick={erase} />
        <CloseButton label={t('Done (B)')} class="primary" />
      </div>
    </Dialog>
  );
}
