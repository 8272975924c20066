// Pictures and short sounds whose names do not say what they are for. The player is asked.

import type { EffectName, TextureName } from '../../shared/asset-names.ts';
import {
  effectNamed,
  isPictureName,
  isShortSound,
  isSoundName,
  kindOf,
  textureMeant,
  textureNamed,
} from '../../shared/file-kinds.ts';
import { extensionOf, stemOf } from '../../shared/file-names.ts';
import type { Problem } from '../../shared/library.ts';
import { LIMITS } from '../../shared/limits.ts';
import { message } from '../../shared/words/message.ts';
import { soundSeconds } from '../audio/decoding.ts';
import { addDropped, refusal } from '../files/add-files.ts';
import { asDropped } from '../files/bundles.ts';
import { checkFile } from '../files/check-file.ts';
import type { DropNeeds } from '../files/taken-names.ts';
import { Unusable } from '../state/asset-loader.ts';
import { ask } from '../ui/dialog.tsx';
import { t } from '../ui/words.ts';
import { type ChangeNeeds, changeSlot } from './changes.ts';
import { BlockChooser, chooseEffect } from './choosers.tsx';
import { CropPage } from './crop-page.tsx';
import { loadSource, type Source } from './cut-out.ts';
import { isPictureSlot, type PictureSlot, type Slot } from './slots.ts';

type Item = File | FileSystemDirectoryEntry;

/** More sounds than this in one drop are a music collection, and are not timed one by one. */
const MOST_SOUNDS_ASKED = 30;

/** Where a file was dropped: on a slot of Make it yours, or on a block in a cave. */
export interface DropTarget {
  slot?: Slot;
  block?: TextureName;
}

/** Adds what can be added as it is, and asks about the rest. */
export async function addOrAsk(
  app: DropNeeds & ChangeNeeds,
  items: Item[],
  { slot, block }: DropTarget,
): Promise<Problem[]> {
  const files = items.filter((item) => item instanceof File);
  if (slot && items.length === 1 && files.length === 1 && (await fillSlot(app, slot, files[0]))) return [];
  const pictures = files.filter(({ name }) => isPictureName(name) && !textureNamed(name));
  const unnamed = files.filter(({ name }) => isSoundName(name) && !effectNamed(name));
  const sounds: File[] = [];
  for (const file of unnamed.length > MOST_SOUNDS_ASKED ? [] : unnamed)
    if (await couldBeEffect(file)) sounds.push(file);
  const rest = items.filter((item) => !(item instanceof File && [...pictures, ...sounds].includes(item)));
  const toAdd = [...rest, ...(await sortOutSounds(app, sounds))];
  const problems = toAdd.length > 0 ? await addDropped(app, toAdd) : [];
  // Not awaited, so that another drop is not held up for as long as the question is open.
  void askInTurn(app, pictures, pictures.length === 1 && isPictureSlot(block) ? block : undefined);
  return problems;
}

/** The slot decides, whatever the file is called. Returns false for a file of the wrong kind. */
async function fillSlot(app: ChangeNeeds, { folder, name }: Slot, file: File): Promise<boolean> {
  if (folder === 'sounds' && isSoundName(file.name)) await setEffect(app, name, file);
  else if (folder === 'textures' && isPictureSlot(name) && isPictureName(file.name)) await cropFor(app, name, file);
  else return false;
  return true;
}

/** A sound that is damaged is not asked about. It is refused like any other. */
async function couldBeEffect(sound: File): Promise<boolean> {
  return isShortSound(await soundSeconds(sound)) && checkEffect(sound, 'Pop').then(Boolean, () => false);
}

function checkEffect(sound: File, name: EffectName): Promise<unknown> {
  return checkFile({ file: asDropped(sound), kind: 'effect', to: ['sounds', name + extensionOf(sound.name)] });
}

async function askInTurn(app: ChangeNeeds, pictures: File[], slot?: PictureSlot): Promise<void> {
  for (const picture of pictures) if ((await askAboutPicture(app, picture, slot)) === 'cancelled') return;
}

/** With a `slot`, it goes straight to cropping, and Back leads to the choice of block. */
export async function askAboutPicture(
  app: ChangeNeeds,
  file: File,
  slot?: PictureSlot,
): Promise<'used' | 'refused' | 'cancelled'> {
  const source = await readSource(app, file);
  if (!source) return 'refused';
  return new Promise((resolve) => {
    function onUsed(isSheet: boolean): void {
      isUsed = true;
      // A sheet has more pictures to give.
      if (!isSheet) grid.close();
    }
    const crop = (name: PictureSlot): unknown =>
      app.screens.open(<CropPage source={source} slot={name} onUsed={onUsed} />);
    let isUsed = false;
    const grid = app.screens.open(
      <BlockChooser source={source} first={slot ?? textureMeant(file.name)} choose={crop} />,
    );
    if (slot) crop(slot);
    grid.lifetime.addEventListener('abort', () => resolve(isUsed ? 'used' : 'cancelled'));
  });
}

/** Returns those that are music. */
async function sortOutSounds(app: ChangeNeeds, sounds: File[]): Promise<File[]> {
  const music: File[] = [];
  for (const [index, sound] of sounds.entries()) {
    const count = sounds.length - index;
    const all = count > 1 && { all: t('All {count} are music', { count }) };
    const answer = await ask<string>(app.screens, t('Is this an effect, or music?'), sound.name, {
      effect: t('An effect'),
      music: t('Music'),
      ...all,
    });
    if (answer === 'all') music.push(...sounds.slice(index));
    if (answer === 'all' || !answer) break;
    if (answer === 'music') music.push(sound);
    else {
      const name = await chooseEffect(app.screens, sound.name);
      if (name) await setEffect(app, name, sound);
    }
  }
  // Under a name such as boom.wav, the folder would take it for a misspelt effect.
  return music.map((file) =>
    kindOf(file.name, file.size) ? file : new File([file], `${stemOf(file.name)} (${t('Music')}).wav`),
  );
}

export async function setEffect(app: ChangeNeeds, name: EffectName, sound: File): Promise<void> {
  const fileName = name + extensionOf(sound.name);
  try {
    if (kindOf(fileName, sound.size, false, await soundSeconds(sound)) !== 'effect')
      throw new Unusable(message('notAnEffect', { seconds: LIMITS.shortSoundSeconds }));
    await checkEffect(sound, name);
    await changeSlot(
      app,
      { folder: 'sounds', name },
      { name: fileName, bytes: new Uint8Array(await sound.arrayBuffer()) },
    );
  } catch (error) {
    app.notices.warn([refusal(sound.name, error)]);
  }
}

/** For a slot's own Choose button, which needs no choice of block. */
export async function cropFor(app: ChangeNeeds, slot: PictureSlot, file: File): Promise<void> {
  const source = await readSource(app, file);
  if (source) app.screens.open(<CropPage source={source} slot={slot} />);
}

function readSource({ notices }: ChangeNeeds, file: File): Promise<Source | undefined> {
  return loadSource(file).catch((error) => void notices.warn([refusal(file.name, error)]));
}
