import type { FileKind } from '../../shared/file-kinds.ts';
import { phrase } from '../../shared/words/phrase.ts';
import { t } from '../ui/words.ts';

export interface Outcome {
  status: 'added' | 'same';
  kind: FileKind;
  /** Where it is in home. */
  file: string;
}

const WENT_TO = {
  pack: phrase('{count, plural, one {# pack went} other {# packs went}} to {folder}.'),
  texture: phrase('{count, plural, one {# picture went} other {# pictures went}} to {folder}.'),
  effect: phrase('{count, plural, one {# effect went} other {# effects went}} to {folder}.'),
  track: phrase('{count, plural, one {# track went} other {# tracks went}} to {folder}.'),
};

export function themeOf({ kind, file }: Outcome): string | undefined {
  const [, theme, name] = file.split('/');
  return kind === 'texture' && name ? theme : undefined;
}

interface Remarks {
  ignored: number;
  theme?: string;
  assumedCodePage?: number;
  /** How many files were still to come when the player cancelled. */
  cancelled: number;
}

/** What went where. */
export function summaryOf(
  outcomes: Outcome[],
  { ignored, theme, assumedCodePage, cancelled }: Remarks,
): [title: string, detail: string] {
  const added = outcomes.filter(({ status }) => status === 'added');
  const same = outcomes.length - added.length;
  if (outcomes.length === 1 && !(ignored || theme || assumedCodePage || cancelled))
    return [same ? t('You have it already') : t('Added'), outcomes[0].file];
  const lines = (Object.keys(WENT_TO) as FileKind[]).flatMap((kind) => {
    const files = added.filter((outcome) => outcome.kind === kind).map(({ file }) => file.split('/').slice(0, -1));
    const shared = files[0]?.filter((_, depth) =>
      files.every((file) => `${file.slice(0, depth + 1)}` === `${files[0].slice(0, depth + 1)}`),
    );
    return shared ? t(WENT_TO[kind], { count: files.length, folder: shared.join('/') || files[0][0] }) : [];
  });
  if (same > 0) lines.push(t('{count, plural, one {# file was} other {# files were}} there already.', { count: same }));
  if (ignored > 0)
    lines.push(t('{count, plural, one {# other file was} other {# other files were}} left out.', { count: ignored }));
  if (cancelled > 0)
    lines.push(t('You cancelled {count, plural, one {# more file} other {# more files}}.', { count: cancelled }));
  if (assumedCodePage)
    lines.push(
      t('The ZIP does not say how its names are spelt, so code page {page} was assumed.', {
        page: String(assumedCodePage),
      }),
    );
  if (theme) lines.push(t('The theme “{name}” is now in use.', { name: theme }));
  return [added.length > 0 ? t('Added') : t('You have it already'), lines.join('\n')];
}
