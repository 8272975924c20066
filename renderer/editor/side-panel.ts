import { isUnparsed } from '../../shared/caves/heartlight/formats/draft.ts';
import { RULES_NAMES, type RulesName } from '../../shared/caves/heartlight/rule-set.ts';
import { phrase } from '../../shared/words/phrase.ts';
import { choice } from '../ui/controls.ts';
import { h, setChildren, setText, withKey } from '../ui/dom.ts';
import { textField } from '../ui/text-field.ts';
import { t } from '../ui/words.ts';
import type { Commands } from './commands.ts';
import { type LevelStatus, statusOf } from './level-status.ts';
import { namesFor } from './shortcuts.ts';
import type { Workbench } from './workbench.ts';

const FIELDS = [
  { field: 'name', label: phrase('Name'), tag: 'input' },
  { field: 'author', label: phrase('Author'), tag: 'input' },
  { field: 'hint', label: phrase('Hint'), tag: 'textarea' },
] as const;

/** The selected level's words and rules, its status, and the two ways to prove that it can be won. */
export function createSidePanel(
  bench: Workbench,
  commands: Commands,
  lifetime: AbortSignal,
  onRules: (rules: RulesName) => void,
): HTMLElement {
  return h(
    'aside',
    {},
    ...FIELDS.map((field) => createField(bench, lifetime, field)),
    createRules(bench, lifetime, onRules),
    createStatusCard(bench, commands, lifetime),
    commands.button('solve', t('Can it be won?'), { class: 'solve' }),
    withKey(commands.button('test', t('Test play'), { class: 'primary' }), namesFor('test')[0], 'prepend'),
  );
}

function createField(
  bench: Workbench,
  lifetime: AbortSignal,
  { field, label, tag }: (typeof FIELDS)[number],
): HTMLElement {
  const { element, show } = textField(tag, t(label), (text) => bench.work.describe(field, text));
  bench.follow(({ level }) => {
    show(level[field] ?? '');
    element.disabled = isUnparsed(level);
  }, lifetime);
  return h('label', { class: 'field' }, h('span', {}, t(label)), element);
}

/** The rules go by the names that level files use, in any language. */
function createRules(bench: Workbench, lifetime: AbortSignal, onRules: (rules: RulesName) => void): HTMLElement {
  const rules = choice<string>(
    t('Rules'),
    RULES_NAMES.map((name) => [name, name]),
    (name) => onRules(name as RulesName),
  );
  bench.follow(({ level }) => {
    rules.show(level.rules);
    for (const option of rules.element.querySelectorAll('button')) option.disabled = isUnparsed(level);
  }, lifetime);
  return rules.element;
}

function createStatusCard(bench: Workbench, commands: Commands, lifetime: AbortSignal): HTMLElement {
  const [title, details] = [h('strong'), h('div')];
  const watch = commands.button('watch', t('Watch'), { title: t('Watch the stored solution') });
  const card = h('div', { class: 'card level-status' }, h('div', { role: 'status' }, title, details), watch);
  let shown: LevelStatus | undefined;
  bench.follow(({ level }) => {
    const status = statusOf(level);
    if (String(status.details) !== String(shown?.details)) {
      setChildren(details, ...status.details.map((detail) => h('small', {}, detail)));
    }
    shown = status;
    card.dataset.status = status.kind;
    setText(title, status.title);
    watch.hidden = status.kind !== 'proved';
  }, lifetime);
  return card;
}
