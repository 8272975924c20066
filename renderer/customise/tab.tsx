import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { ScreenBehaviour } from '../ui/screen.tsx';

type TabBehaviour = Pick<ScreenBehaviour, 'onPress' | 'onBack'>;

/** Where the open tab leaves its behaviour for the page. */
export const TabContext = createContext<{ current: TabBehaviour }>({ current: {} });

/** The outermost element of each tab of the Make it yours page. */
export function Tab({
  class: style,
  children,
  ...behaviour
}: TabBehaviour & { class: string; children: ComponentChildren }): VNode {
  useContext(TabContext).current = behaviour;
  return (
    <div class={`tab-panel ${style}`} role="tabpanel">
      {children}
    </div>
  );
}
