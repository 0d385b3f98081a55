import { FileCheck2, FileUp } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';

import { classNames } from '@/app/_ui/class-names';
import { IconTile } from '@/app/_ui/icon-tile';
import styles from './import.module.css';

export type DropWords = Record<'label' | 'drop' | 'formats' | 'replace', string>;

interface FileDropProps {
  words: DropWords;
  file?: File;
  disabled?: boolean;
  onPick: (file: File) => void;
}

/** The input itself covers the zone, so dropping, tapping and the keyboard all work natively. */
export function FileDrop({ words, file, disabled, onPick }: FileDropProps): ReactNode {
  const [over, setOver] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const pick = (): void => {
    const chosen = input.current?.files?.[0];
    if (chosen) onPick(chosen);
  };
  // On a slow connection a file may be chosen before React is listening.
  const pickEarlyFile = useEffectEvent(pick);
  useEffect(() => pickEarlyFile(), []);

  return (
    <div className={classNames(styles.drop, over && styles.over, file && styles.filled)}>
      <IconTile icon={file ? FileCheck2 : FileUp} />
      <div>
        <p className={styles.name}>
          <bdi>{file?.name ?? words.drop}</bdi>
        </p>
        <p className={styles.note}>{file ? words.replace : words.formats}</p>
      </div>
      <input
        ref={input}
        type="file"
        title=""
        aria-label={words.label}
        disabled={disabled}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        // Emptied, so that choosing the same file again, once mended, counts as a change.
        onClick={(event) => {
          event.currentTarget.value = '';
        }}
        onChange={pick}
      />
    </div>
  );
}
