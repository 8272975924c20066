import { isKept } from '../../shared/caves/formats/draft.ts';
import { RULES_NAMES, type RulesName } from '../../shared/caves/rule-set.ts';
import { choice } from '../ui/controls.ts';
import { h } from '../ui/dom.ts';
import { textField } from '../ui/text-field.ts';
import type { Workbench } from './workbench.ts';

const FIELDS = [
  { field: 'name', label: 'Name', tag: 'input' },
  { field: 'author', label: 'Author', tag: 'input' },
  { field: 'hint', label: 'Hint', tag: 'textarea' },
] as const;

/** The selected level's name, author, hint and rules. */
export function createLevelForm(
  bench: Workbench,
  lifetime: AbortSignal,
  onRules: (rules: RulesName) => void,
): HTMLElement[] {
  const fields = FIELDS.map(({ field, label, tag }) => {
    const { element, show } = textField(tag, label, (text) => bench.work.describe(field, text));
    bench.follow(({ level }) => {
      show(level[field] ?? '');
      element.disabled = isKept(level);
    }, lifetime);
    return h('label', { class: 'field' }, h('span', {}, label), element);
  });
  const rules = choice<string>(
    'Rules',
    RULES_NAMES.map((name) => [name, name]),
    (name) => onRules(name as RulesName),
  );
  bench.follow(({ level }) => {
    rules.show(level.rules);
    for (const option of rules.element.querySelectorAll('button')) option.disabled = isKept(level);
  }, lifetime);
  return [...fields, rules.element];
}
