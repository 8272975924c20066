import type { Settings } from '../../shared/saves/settings.ts';
import { useApp } from '../app.ts';
import type { Field } from '../ui/controls.tsx';

/** Gives the `value` and `onChange` that tie a control to a setting. */
export function useSettings(): <Name extends keyof Settings>(name: Name) => Omit<Field<Settings[Name]>, 'label'> {
  const { settings, saves } = useApp();
  return (name) => ({ value: settings.value[name], onChange: (value) => saves.change('settings', { [name]: value }) });
}
