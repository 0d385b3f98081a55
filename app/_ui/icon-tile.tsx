import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './icon-tile.module.css';

/** The icon at the start of a list row, on a tint of its colour. */
export function IconTile({ icon: Icon, color }: { icon: LucideIcon; color?: string }): ReactNode {
  return (
    <span className={styles.tile} style={color ? { color } : undefined}>
      <Icon />
    </span>
  );
}
