import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import styles from './fold.module.css';

interface FoldProps {
  label: string;
  /** Given together, when something else decides whether it is open. */
  open?: boolean;
  onToggle?: (open: boolean) => void;
  children: ReactNode;
}

/** A `details` whose content exists only while it is open, which keeps a long chat light. */
export function Fold({ label, open, onToggle, children }: FoldProps): ReactNode {
  const [ownOpen, setOwnOpen] = useState(false);
  const isOpen = open ?? ownOpen;
  return (
    <details
      open={isOpen}
      className={styles.fold}
      onToggle={({ currentTarget }) => currentTarget.open !== isOpen && (onToggle ?? setOwnOpen)(currentTarget.open)}
    >
      <summary>
        <ChevronDown />
        {label}
      </summary>
      {isOpen && children}
    </details>
  );
}
