import type { VNode } from 'preact';
import type { Phrase } from '../../shared/words/phrase.ts';
import { Button } from '../ui/controls.tsx';
import { t } from '../ui/words.ts';
import type { SlotGroup } from './slots.ts';

interface Props<Name extends string> {
  groups: readonly SlotGroup<Name>[];
  open: SlotGroup<Name>;
  onOpen(group: SlotGroup<Name>): void;
}

/** A row of buttons that chooses which group of slots a page shows. */
export function GroupPicker<Name extends string>({ groups, open, onOpen }: Props<Name>): VNode {
  return (
    <div class="slot-groups" role="group" aria-label={t('Groups')}>
      {groups.map((group) => (
        <Button key={group.title} label={t(group.title)} aria-pressed={group === open} onClick={() => onOpen(group)} />
      ))}
    </div>
  );
}

export function slotsIn<Name extends string>({ slots }: SlotGroup<Name>): [Name, Phrase][] {
  return Object.entries(slots) as [Name, Phrase][];
}
