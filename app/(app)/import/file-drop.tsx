import { FileCheck2, FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { classNames } from '@/app/_ui/class-names';
import { IconTile } from '@/app/_ui/icon-tile';
import styles from './import.module.css';

interface FileDropProps {
  file?: File;
  disabled: boolean;
  onPick: (file: File) => void;
}

/** The input itself covers the zone, so dropping, tapping and the keyboard all work natively. */
export function FileDrop({ file, disabled, onPick }: FileDropProps): ReactNode {
  const t = useTranslations('statements.page');
  const [over, setOver] = useState(false);
  return (
    <div className={classNames(styles.drop, over && styles.over, file && styles.filled)}>
      <IconTile icon={file ? FileCheck2 : FileUp} />
      <div>
        <p className={styles.name}>
          <bdi>{file?.name ?? t('drop')}</bdi>
        </p>
        <p className={styles.note}>{t(file ? 'replace' : 'formats')}</p>
      </div>
      <input
        type="file"
        title=""
        aria-label={t('file')}
        disabled={disabled}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        // Emptied, so that choosing the same file again, once mended, counts as a change.
        onClick={(event) => {
          event.currentTarget.value = '';
        }}
        onChange={({ target: { files } }) => files?.[0] && onPick(files[0])}
      />
    </div>
  );
}
