import type { VNode } from 'preact';
import { Button } from '../../ui/controls.tsx';

interface Turn {
  label: string;
  /** Left out at the end. The button then keeps the focus, and does nothing. */
  go?: false | (() => void);
}

/** What is shown, between the buttons for the page before and the page after. */
export function Pager({ title, earlier, later }: { title: string; earlier: Turn; later: Turn }): VNode {
  const button = (sign: string, { label, go }: Turn): VNode => (
    <Button label={sign} aria-label={label} title={label} aria-disabled={!go} onClick={go || undefined} />
  );
  return (
    <div class="bubble-pager">
      {button('‹', earlier)}
      <b role="status">{title}</b>
      {button('›', later)}
    </div>
  );
}
