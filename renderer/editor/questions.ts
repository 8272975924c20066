// What the editor asks before it leaves, flattens or writes over anything.
import type { PackFile } from '../../shared/saves/editor.ts';
import type { Phrase } from '../../shared/words/phrase.ts';
import { t } from '../ui/words.ts';

export type WayOut = 'keepBoth' | 'overwrite' | 'cancel';
type Ask = <Id extends string>(title: string, text: string, choices: Record<Id, string>) => Promise<Id | undefined>;

export class Questions {
  readonly #ask: Ask;

  constructor(ask: Ask) {
    this.#ask = ask;
  }

  /** `lostFile` is given if the pack is unsaved only because that file has gone. */
  saveFirst(name: string, lostFile?: string): Promise<'save' | 'discard' | 'cancel' | undefined> {
    const [title, cause] = lostFile
      ? [t('Save this pack first?'), t('“{name}” came from {file}, which is gone.', { name, file: lostFile })]
      : [t('Save your changes first?'), t('“{name}” has changes that are not in a file yet.', { name })];
    const text = `${cause} ${t('Discarded work stays at the end of the list under Open.')}`;
    return this.#ask(title, text, { save: t('Save'), discard: t('Discard'), cancel: t('Cancel') });
  }

  async flatten(losses: Phrase[]): Promise<boolean> {
    const lines = losses.map((loss) => `• ${t(loss)}`);
    const text = [
      t('To draw on this cave, the editor turns it into a plain map of what you see. This is lost:'),
      ...lines,
    ];
    const choices = { cancel: t('Cancel'), flatten: t('Make it a map') };
    return (await this.#ask(t('Turn the cave into a map?'), text.join('\n'), choices)) === 'flatten';
  }

  async copyGarbled(file: string, line: number): Promise<boolean> {
    const choices = { cancel: t('Cancel'), save: t('Save anyway') };
    return (await this.#ask(t('Some letters may be wrong'), garbled(file, line), choices)) === 'save';
  }

  overwriteLossy({ name: file, extras }: PackFile, doubtfulLine?: number): Promise<WayOut> {
    const loss = extras ? [t('{file} has comments or other text that the editor does not write back.', { file })] : [];
    return doubtfulLine
      ? this.#wayOut(t('Some letters may be wrong'), garbled(file, doubtfulLine), ...loss)
      : this.#wayOut(t('Saving leaves something out'), ...loss);
  }

  overwrite(file: string, isOpen: boolean): Promise<WayOut> {
    return isOpen
      ? this.#wayOut(
          t('The file has changed'),
          t('{file} was changed outside the editor since you opened it.', { file }),
        )
      : this.#wayOut(t('That file exists'), t('Your levels folder already has {file}.', { file }));
  }

  async #wayOut(title: string, ...sentences: string[]): Promise<WayOut> {
    const text = [...sentences, t('Keep both saves yours under another name.')].join(' ');
    const choices = { keepBoth: t('Keep both'), overwrite: t('Overwrite'), cancel: t('Cancel') };
    return (await this.#ask(title, text, choices)) ?? 'cancel';
  }
}

function garbled(file: string, line: number): string {
  return t(
    'Line {line} of {file} is not UTF-8, so names may be garbled, and would be saved so. In a text editor, correct that line and save the file as UTF-8. Then open it here again.',
    { file, line },
  );
}
