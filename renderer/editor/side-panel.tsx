import type { VNode } from 'preact';
import { isUnparsed } from '../../shared/caves/heartlight/formats/draft.ts';
import { RULES_NAMES, type RulesName } from '../../shared/caves/heartlight/rule-set.ts';
import { Button, Choice, TextInput } from '../ui/controls.tsx';
import { t } from '../ui/words.ts';
import type { Commands } from './commands.ts';
import { statusOf } from './level-status.ts';
import { namesFor } from './shortcuts.ts';
import type { Workbench } from './workbench.ts';

/** The selected level's words and rules, its status, and the two ways to prove that it can be won. */
export function SidePanel({
  bench: { work },
  commands,
  onRules,
}: {
  bench: Workbench;
  commands: Commands;
  onRules(rules: RulesName): void;
}): VNode {
  const { level } = work;
  const { kind, title, details } = statusOf(level);
  const disabled = isUnparsed(level);
  const line = (field: 'name' | 'author', label: string): VNode => (
    <label class="field">
      <span>{label}</span>
      <TextInput
        label={label}
        value={level[field] ?? ''}
        disabled={disabled}
        onChange={(text) => work.describe(field, text)}
      />
    </label>
  );
  return (
    <aside>
      {line('name', t('Name'))}
      {line('author', t('Author'))}
      <label class="field">
        <span>{t('Hint')}</span>
        <textarea
          aria-label={t('Hint')}
          spellcheck={false}
          maxLength={500}
          value={level.hint ?? ''}
          disabled={disabled}
          onInput={({ currentTarget }) => work.describe('hint', currentTarget.value)}
        />
      </label>
      {/* The rules go by the names that level files use, in any language. */}
      <Choice
        label={t('Rules')}
        options={RULES_NAMES.map((name) => [name, name] as const)}
        value={level.rules as RulesName}
        disabled={disabled}
        onChange={onRules}
      />
      <div class="card level-status" data-status={kind}>
        <div role="status">
          <strong>{title}</strong>
          <div>
            {details.map((detail) => (
              <small>{detail}</small>
            ))}
          </div>
        </div>
        {kind === 'proved' && (
          <Button label={t('Watch')} {...commands.button('watch')} title={t('Watch the stored solution')} />
        )}
      </div>
      <Button label={t('Can it be won?')} {...commands.button('solve')} class="solve" />
      <Button
        {...commands.button('test')}
        class="primary"
        label={t('Test play')}
        shortcut={namesFor('test')[0]}
        keyFirst
      />
    </aside>
  );
}
