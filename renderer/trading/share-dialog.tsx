import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readSet } from '../../shared/caves/delve/formats/bdcff/read-set.ts';
import { cutOutCave } from '../../shared/caves/delve/formats/written-set.ts';
import { stemFor } from '../../shared/caves/editing/names.ts';
import { idleTicks, movesToWin, type Recording } from '../../shared/caves/engines.ts';
import { formatHlPack } from '../../shared/caves/heartlight/formats/write-hl.ts';
import { isHeartlight, type Level } from '../../shared/caves/level.ts';
import { mostReplayTicks } from '../../shared/caves/steps.ts';
import { formatCode, formatReplayFile, type Trade } from '../../shared/caves/trades.ts';
import type { Host } from '../../shared/contract.ts';
import { REPLAY_EXTENSION } from '../../shared/file-kinds.ts';
import { useApp } from '../app.ts';
import type { Entry } from '../caves/levels/navigation.ts';
import { asWritten } from '../caves/levels/translated-packs.ts';
import { Button } from '../ui/controls.tsx';
import { CloseButton, Dialog } from '../ui/dialog.tsx';
import { t } from '../ui/words.ts';

export async function shareDialog(host: Host, entry: Entry, win: Recording | undefined): Promise<VNode> {
  const { level } = entry;
  return <ShareDialog level={level} trade={await tradeOf(host, entry)} win={win && withoutLookingOver(level, win)} />;
}

/** Copies a level as a line of text, with or without a win, or saves the two as a file. */
function ShareDialog({ level, trade, win }: { level: Level; trade?: Trade; win?: Recording }): VNode {
  const { exportFile } = useApp();
  const [outcome, setOutcome] = useState<string>();
  const replay = win && win.moves.length <= mostReplayTicks(level) ? win : undefined;
  let advice = t('A friend pastes the line on the title screen, or drops the file on the window.');
  if (!trade) advice = t('Its file has changed or gone, so this cave cannot be shared.');
  else if (win && !replay) advice = t('Your replay is too long for a friend’s game to check.');

  const save = (whole: Trade): Promise<void> =>
    exportFile(stemFor(level.name) + REPLAY_EXTENSION, new TextEncoder().encode(formatReplayFile(whole)));
  return (
    <Dialog title={t('Share “{name}”', { name: level.name })} class="question share">
      {trade && (
        <div class="menu">
          <Button label={t('Copy the level')} onClick={() => copy(trade).then(setOutcome)} />
          <Button
            label={t('Copy it with your replay')}
            disabled={!replay}
            onClick={() => copy({ ...trade, replay }).then(setOutcome)}
          />
          <Button
            label={t('Save your replay as a file')}
            disabled={!replay}
            data-single-click
            onClick={() => save({ ...trade, replay })}
          />
        </div>
      )}
      <p class="muted" role="status">
        {outcome ?? advice}
      </p>
      <div class="buttons">
        <CloseButton label={t('Done')} />
      </div>
    </Dialog>
  );
}

/** Says how it went. */
async function copy(trade: Trade): Promise<string> {
  const code = formatCode(trade);
  if (!code) return t('That is too long for a line of text. Pass it on as a file.');
  return navigator.clipboard.writeText(code).then(
    () => t('Copied, as one line of {count, plural, one {# character} other {# characters}}.', { count: code.length }),
    () => t('The clipboard could not be written.'),
  );
}

/** A Deep Delve cave is cut out of its file, since only the file has it as text. */
async function tradeOf(host: Host, { pack, level: shown, source }: Entry): Promise<Trade | undefined> {
  const level = asWritten(shown);
  if (isHeartlight(level)) {
    const text = formatHlPack({ name: level.name, theme: pack.theme, levels: [level] });
    return { type: 'hl', level: text.replaceAll('\r\n', '\n') };
  }
  const bytes = source ?? (await host.call('readPack', pack.id))?.bytes;
  const text = bytes && cutOutCave(pack.fileName, bytes, shown.number);
  const [cut] = readSet('', new TextEncoder().encode(text ?? '')).caves;
  return text && cut?.playable && cut.key === level.key ? { type: 'bd', level: text } : undefined;
}

/** Most wins do not need the wait before their first move. */
function withoutLookingOver(level: Level, win: Recording): Recording {
  const prompt = { ...win, moves: win.moves.slice(idleTicks(win.moves)) };
  return movesToWin(level, prompt) === prompt.moves ? prompt : win;
}
