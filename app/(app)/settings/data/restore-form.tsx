'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import type { ActionResult } from '@/app/_ui/action-result';
import { Form } from '@/app/_ui/form';
import { type DropWords, FileDrop } from '../../import/file-drop';

/** Through the API, since a backup can be far larger than a server action takes. */
async function restore(file: File | undefined): Promise<ActionResult> {
  const response = await fetch('/api/v1/backup', { method: 'POST', body: file });
  const answer = await response.json();
  return response.ok ? { ok: true, message: answer.summary } : { ok: false, ...answer.error };
}

export function RestoreForm({ words, submit }: { words: DropWords; submit: string }): ReactNode {
  const router = useRouter();
  const [file, setFile] = useState<File>();
  return (
    <Form action={() => restore(file)} submit={file && submit} onDone={() => router.refresh()}>
      <FileDrop words={words} file={file} onPick={setFile} />
    </Form>
  );
}
