import type { ReactNode } from 'react';

export function Logo({ size = 32 }: { size?: number }): ReactNode {
  return (
    <svg width={size} height={size} viewBox="0 0 64 64" aria-hidden="true">
      <use href="/icon.svg#logo" />
    </svg>
  );
}
