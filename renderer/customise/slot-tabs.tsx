import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { withItsExtras } from '../../shared/asset-names.ts';
import { PICTURE_EXTENSIONS, TRACK_TYPES } from '../../shared/file-kinds.ts';
import { baseName } from '../../shared/file-names.ts';
import type { AssetFile } from '../../shared/library.ts';
import { useApp } from '../app.ts';
import { Button } from '../ui/controls.tsx';
import { builtInText, t } from '../ui/words.ts';
import { changeSlot } from './changes.ts';
import { GroupPicker, slotsIn } from './slot-groups.tsx';
import { SlotIcon } from './slot-picture.tsx';
import { EFFECT_GROUPS, PICTURE_GROUPS, type Slot, slotLabel } from './slots.ts';
import { Tab } from './tab.tsx';

const loadAsking = (): Promise<typeof import('./unnamed-files.tsx')> => import('./unnamed-files.tsx');

export function PicturesTab(): VNode {
  const app = useApp();
  const { files } = app.themeAssets;
  const loose = app.library.value.textures;
  const [group, setGroup] = useState(PICTURE_GROUPS[0]);
  return (
    <Tab class="slots">
      <GroupPicker groups={PICTURE_GROUPS} open={group} onOpen={setGroup} />
      {slotsIn(group).map(([name]) => (
        <SlotRow
          key={name}
          slot={{ folder: 'textures', name }}
          file={files[name]?.[0]}
          accepts={PICTURE_EXTENSIONS}
          isChanged={loose.some((layer) =>
            name === 'Empty' ? layer.Empty : withItsExtras(name).some((each) => layer[each]),
          )}
          choose={async (file) => (await loadAsking()).cropFor(app, name, file)}
        >
          <SlotIcon name={name} />
        </SlotRow>
      ))}
    </Tab>
  );
}

export function SoundsTab(): VNode {
  const app = useApp();
  const files = app.effects.files.value;
  const loose = app.library.value.effects;
  const [group, setGroup] = useState(EFFECT_GROUPS[0]);
  return (
    <Tab class="slots">
      <GroupPicker groups={EFFECT_GROUPS} open={group} onOpen={setGroup} />
      {slotsIn(group).map(([name, label]) => (
        <SlotRow
          key={name}
          slot={{ folder: 'sounds', name }}
          file={files[name]?.[0]}
          accepts={Object.keys(TRACK_TYPES)}
          isChanged={loose.some((layer) => layer[name])}
          choose={async (file) => (await loadAsking()).setEffect(app, name, file)}
        >
          <Button
            class="sample"
            aria-label={t('Play {name}', { name: t(label) })}
            data-silent
            onClick={() => app.effects.play(name, { isSample: true })}
          >
            <svg viewBox="0 0 12 12" aria-hidden="true">
              <path d="M2.5 1v10L11 6z" />
            </svg>
          </Button>
        </SlotRow>
      ))}
    </Tab>
  );
}

interface RowProps {
  slot: Slot;
  /** The one in use. A colour of bubble or the backdrop may have none. */
  file: AssetFile | undefined;
  /** Whether the player has a loose file for it. */
  isChanged: boolean;
  accepts: string[];
  choose(file: File): void;
  /** What shows or plays it. */
  children: VNode;
}

function SlotRow({ slot, file, isChanged, accepts, choose, children }: RowProps): VNode {
  const app = useApp();
  const label = slotLabel(slot);

  function pickFile(): void {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept: accepts.join() });
    input.addEventListener('change', () => input.files?.[0] && choose(input.files[0]));
    input.click();
  }

  async function edit(): Promise<void> {
    const problem = file && (await app.host.call('editAsset', file.id));
    if (problem) app.notices.warn([problem]);
  }

  // Not `disabled`, which would drop the focus from Reset as soon as it had been pressed.
  return (
    <div
      class={isChanged ? 'slot-row changed' : 'slot-row'}
      role="group"
      aria-label={label}
      data-folder={slot.folder}
      data-name={slot.name}
    >
      {children}
      <p>
        <strong>{label}</strong>
        <small title={file?.file}>
          {file ? baseName(file.file) : `${slot.name}.png`} · {originOf(file)}
        </small>
      </p>
      <div class="buttons">
        <Button label={t('Choose…')} data-single-click onClick={pickFile} />
        <Button
          label={t('Reset // a picture or an effect')}
          aria-disabled={!isChanged}
          data-single-click
          onClick={() => isChanged && changeSlot(app, slot)}
        />
        <Button
          label={t('Open')}
          title={t('Open it in your own editor')}
          aria-disabled={!file}
          data-single-click
          onClick={edit}
        />
      </div>
    </div>
  );
}

function originOf(file: AssetFile | undefined): string {
  if (!file) return t('made by the game');
  const parts = file.file.split(/[\\/]/);
  const [theme] = parts.slice(parts.findLastIndex((part) => /^(textures|sounds|worlds)$/i.test(part)) + 1, -1);
  if (theme) return t('from {theme}', { theme: file.own ? builtInText(theme) : theme });
  return file.own ? t('the game’s own') : t('yours');
}
