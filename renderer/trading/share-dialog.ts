import { cutOutCave } from '../../shared/caves/delve/formats/bdcff/cut-out.ts';
import { readSet } from '../../shared/caves/delve/formats/bdcff/read-set.ts';
import { idleTicks, movesToWin, type Recording } from '../../shared/caves/engines.ts';
import { stemFor } from '../../shared/caves/heartlight/editing/names.ts';
import { formatHlPack } from '../../shared/caves/heartlight/formats/write-hl.ts';
import { isHeartlight, type Level } from '../../shared/caves/level.ts';
import { mostReplayTicks } from '../../shared/caves/steps.ts';
import { formatCode, formatReplayFile, type Trade } from '../../shared/caves/trades.ts';
import { REPLAY_EXTENSION } from '../../shared/file-kinds.ts';
import type { App } from '../app.ts';
import type { Entry } from '../caves/levels/navigation.ts';
import { asWritten } from '../caves/levels/translated-packs.ts';
import { Dialog } from '../ui/dialog.ts';
import { button, h } from '../ui/dom.ts';
import { t } from '../ui/words.ts';

/** Copies a level as a line of text, with or without a win, or saves the two as a file. */
export class ShareDialog extends Dialog {
  readonly #status = h('p', { class: 'muted', role: 'status' });

  static async create(app: App, entry: Entry, win: Recording | undefined): Promise<ShareDialog> {
    const { level } = entry;
    return new ShareDialog(app, level, await tradeOf(app, entry), win && withoutLookingOver(level, win));
  }

  private constructor(app: App, level: Level, trade: Trade | undefined, win: Recording | undefined) {
    super(app, t('Share “{name}”', { name: level.name }), 'question share');
    if (!trade) {
      this.#status.textContent = t('Its file has changed or gone, so this cave cannot be shared.');
      this.panel.append(this.#status, h('div', { class: 'buttons' }, this.exit(t('Done'))));
      return;
    }
    const replay = win && win.moves.length <= mostReplayTicks(level) ? win : undefined;
    const saveFile = (): void => {
      const text = formatReplayFile({ ...trade, replay });
      void app.exportFile(stemFor(level.name) + REPLAY_EXTENSION, new TextEncoder().encode(text));
    };
    this.#status.textContent = t('A friend pastes the line on the title screen, or drops the file on the window.');
    if (win && !replay) this.#status.textContent = t('Your replay is too long for a friend’s game to check.');
    this.panel.append(
      h(
        'div',
        { class: 'menu' },
        button(t('Copy the level'), () => void this.#copy(trade)),
        button(t('Copy it with your replay'), () => void this.#copy({ ...trade, replay }), { disabled: !replay }),
        button(t('Save your replay as a file'), saveFile, { disabled: !replay, 'data-single-click': true }),
      ),
      this.#status,
      h('div', { class: 'buttons' }, this.exit(t('Done'))),
    );
  }

  async #copy(trade: Trade): Promise<void> {
    const code = formatCode(trade);
    if (!code) {
      this.#status.textContent = t('That is too long for a line of text. Pass it on as a file.');
      return;
    }
    this.#status.textContent = await navigator.clipboard.writeText(code).then(
      () =>
        t('Copied, as one line of {count, plural, one {# character} other {# characters}}.', {
          count: code.length,
        }),
      () => t('The clipboard could not be written.'),
    );
  }
}

/** A cave of a set is cut out of its file, which alone has it as text. */
async function tradeOf(app: App, { pack, level: shown, source }: Entry): Promise<Trade | undefined> {
  const level = asWritten(shown);
  if (isHeartlight(level)) {
    const text = formatHlPack({ name: level.name, theme: pack.theme, levels: [level] });
    return { type: 'hl', level: text.replaceAll('\r\n', '\n') };
  }
  const bytes = source ?? (await app.host.call('readPack', pack.id))?.bytes;
  const text = bytes && cutOutCave(bytes, shown.number);
  const [cut] = readSet('', new TextEncoder().encode(text ?? '')).caves;
  return text && cut?.playable && cut.key === level.key ? { type: 'bd', level: text } : undefined;
}

/** Most wins do not need the wait before their first move. */
function withoutLookingOver(level: Level, win: Recording): Recording {
  const prompt = { ...win, moves: win.moves.slice(idleTicks(win.moves)) };
  return movesToWin(level, prompt) === prompt.moves ? prompt : win;
}
