// A friend's level, from a pasted line or a replay file: it is read as any level file is, and its replay is played.

import { parseAnyPack } from '../../shared/caves/any-pack.ts';
import { stemFor } from '../../shared/caves/editing/names.ts';
import { optionsOf } from '../../shared/caves/engines.ts';
import { parseCode, parseReplayFile, type ReadTrade } from '../../shared/caves/trades.ts';
import { decodeText } from '../../shared/decode-text.ts';
import type { LibraryPack } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { type Message, message } from '../../shared/words/message.ts';
import { findByKey } from '../caves/levels/navigation.ts';
import { keyOf } from '../caves/progress/records.ts';
import { type CaveNeeds, visitCave } from '../caves/screens/pack-game.tsx';
import { t } from '../ui/words.ts';
import { checkReplay } from './check-replay.ts';

/** Counts what has been received, since a later level may overtake one whose replay is still being played. */
let latest = 0;

export function receiveCode(app: CaveNeeds, text: string): void {
  void receive(app, t('The pasted text'), parseCode(text));
}

export async function receiveFile(app: CaveNeeds, file: File): Promise<void> {
  const tooLarge = file.size > LIMITS.replayFileBytes && message('tooLarge', { mib: LIMITS.replayFileBytes / 2 ** 20 });
  receiveReplay(app, { file: file.name, text: tooLarge || decodeText(new Uint8Array(await file.arrayBuffer())).text });
}

export function receiveReplay(app: CaveNeeds, { file, text }: { file: string; text: string | Message }): void {
  void receive(app, file, typeof text === 'string' ? parseReplayFile(text) : { refusal: text });
}

async function receive(app: CaveNeeds, source: string, read: ReadTrade): Promise<void> {
  if ('refusal' in read) {
    refuse(app, source, read.refusal);
    return;
  }
  const { trade } = read;
  const bytes = new TextEncoder().encode(trade.level);
  const { levels, problems, theme } = parseAnyPack(`level.${trade.type}`, bytes);
  const [level] = levels;
  if (!level) {
    refuse(app, source, problems[0].message);
    return;
  }
  const fileName = `${stemFor(level.name)}.${trade.type}`;
  // A theme that only the sender has is no problem of this player's.
  const world = app.themeAssets.themeNamed(theme)?.name;
  const pack: LibraryPack = {
    id: '',
    fileName,
    get name(): string {
      return t('From a friend');
    },
    theme: world,
    levels: [level],
    campaign: false,
  };
  const turn = ++latest;
  const entry = (await findByKey(app, keyOf(level))) ?? { pack, level, source: bytes };
  if (trade.replay) app.notices.tell('replay', t('Checking the replay…'), source, Infinity);
  const checked = trade.replay && (await checkReplay(level, trade.replay));
  if (turn !== latest) return;
  app.notices.withdraw('replay');
  const replay = checked && 'moves' in checked ? checked : undefined;
  if (checked && 'code' in checked)
    app.notices.warn([{ file: source, cause: checked, instead: message('levelWithoutReplay') }]);

  async function keep(): Promise<void> {
    const result = await app.host.call('addFile', { path: ['levels', fileName], bytes, ifTaken: 'rename' });
    await app.host.call('refreshLibrary', null);
    if (result.status === 'refused') app.notices.warn([result.problem]);
    else app.notices.tell('drop', t('Added'), result.file);
  }
  visitCave(app, replay ? { ...entry, options: optionsOf(replay) } : entry, { replay, keep });
}

function refuse(app: CaveNeeds, source: string, cause: Message): void {
  app.notices.warn([{ file: source, cause, instead: message('notOpened') }]);
}
