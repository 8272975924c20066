import type { VNode } from 'preact';

export function Padlock({ isOpen }: { isOpen?: boolean }): VNode {
  const shackle = isOpen ? 'M15 11V6.500a3.700 3.700 0 0 1 7.400 0V8' : 'M7.500 11V7.500a4.500 4.500 0 0 1 9 0V11';
  return (
    <svg class="padlock" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shackle} fill="none" stroke-width="4.800" />
      <path d={shackle} fill="none" stroke="#dbe6f7" stroke-width="2.200" />
      <rect x="3.500" y="10.500" width="17" height="12" rx="3" fill="#ffc857" stroke-width="1.400" />
      <path d="M12 15v3" stroke-width="2.600" />
    </svg>
  );
}
