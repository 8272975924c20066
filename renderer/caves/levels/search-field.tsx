import type { Ref } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Press } from '../../input/press.ts';
import { LetterPad } from '../../menus/letter-pad.tsx';
import type { Field } from '../../ui/controls.tsx';
import { useAfterRender } from '../../ui/hooks.ts';
import { useScreen } from '../../ui/screen.tsx';
import { t } from '../../ui/words.ts';

interface SearchField {
  query: string;
  /** For its `TextInput`. */
  field: Omit<Field<string>, 'label'> & { inputRef: Ref<HTMLInputElement>; placeholder: string };
  focus(): void;
  hasFocus(): boolean;
  clear(then: () => void): void;
  onPress(press: Press): boolean;
}

/** Typing anywhere on the page searches, also with a letter that steers elsewhere, such as W. */
export function useSearchField(firstQuery = ''): SearchField {
  const screen = useScreen();
  const afterRender = useAfterRender();
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState(firstQuery);
  const focus = (): void => input.current?.focus();
  function change(text: string, then: () => void): void {
    setQuery(text);
    afterRender(then);
  }
  return {
    query,
    field: { value: query, onChange: setQuery, inputRef: input, placeholder: t('Type to find…') },
    focus,
    hasFocus: () => document.activeElement === input.current,
    clear: (then) => change('', then),
    onPress({ code, key }): boolean {
      const isLetter = key && !key.ctrlKey && !key.metaKey && !key.altKey && /^[\p{L}\p{N}]$/u.test(key.key);
      if (isLetter) change(key.key, focus);
      else if (code === 'PadY' && input.current) screen.stack.open(<LetterPad field={input.current} />);
      else return false;
      return true;
    },
  };
}
