import { Fragment, type Ref, type VNode } from 'preact';
import type { PackEntry } from '../../../shared/library.ts';
import { useApp } from '../../app.ts';
import type { Press } from '../../input/press.ts';
import { Button } from '../../ui/controls.tsx';
import { t } from '../../ui/words.ts';
import { PackProgress } from '../library/pack-progress.tsx';
import { distinctionOf } from './navigation.ts';

const PAGE = 7;
const STEPS: Record<string, number | undefined> = {
  PageDown: PAGE,
  PageUp: -PAGE,
  next: PAGE,
  previous: -PAGE,
  down: 1,
  up: -1,
};

interface Props {
  campaign: PackEntry[];
  own: PackEntry[];
  openId: string | undefined;
  onOpen(id: string): void;
  listRef: Ref<HTMLDivElement>;
}

/** The packs as tabs. Focusing one opens it. */
export function PackList({ campaign, own, openId, onOpen, listRef }: Props): VNode {
  const groups = [[t('Campaign'), campaign] as const, [t('Your packs'), own] as const].filter(
    ([, members]) => members.length > 0,
  );
  return (
    <div ref={listRef} class="pack-list" role="tablist" aria-label={t('Packs')} aria-orientation="vertical">
      {groups.map(([title, members]) => (
        <Fragment key={title}>
          {groups.length > 1 && <h2 role="presentation">{title}</h2>}
          {members.map((pack) => (
            <PackTab key={pack.id} pack={pack} isOpen={pack.id === openId} onOpen={onOpen} />
          ))}
        </Fragment>
      ))}
    </div>
  );
}

function PackTab({ pack, isOpen, onOpen }: { pack: PackEntry; isOpen: boolean; onOpen(id: string): void }): VNode {
  const distinction = distinctionOf(useApp().packs.value, pack);
  const open = (): void => onOpen(pack.id);
  return (
    <Button
      role="tab"
      title={pack.fileName}
      aria-selected={isOpen}
      data-first-focus={isOpen}
      onClick={open}
      onFocus={open}
    >
      <span>{pack.name}</span>
      {distinction && <small class="file">{distinction}</small>}
      <PackProgress pack={pack} />
    </Button>
  );
}

/** Up, down and by pages. It goes by number, since the tabs that are scrolled away lie behind other controls. */
export function stepThroughTabs(list: HTMLElement | null, { code, command, action }: Press): boolean {
  const tabs = [...(list?.querySelectorAll<HTMLElement>('[role="tab"]') ?? [])];
  const from = tabs.indexOf(document.activeElement as HTMLElement);
  const step = STEPS[code] ?? STEPS[command ?? action ?? ''];
  if (from < 0 || !step || (step === -1 && from === 0)) return false;
  const to = step === 1 ? (from + 1) % tabs.length : Math.max(0, Math.min(from + step, tabs.length - 1));
  tabs[to].focus({ preventScroll: true });
  return true;
}
