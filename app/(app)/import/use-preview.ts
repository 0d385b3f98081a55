import { useEffect, useState } from 'react';
import { useKit } from '@/app/_ui/kit-context';
import { Refused } from '@/app/_ui/request';
import type { ImportInput } from '@/lib/statements/import/prepare-import';
import type { ImportPreview } from '@/lib/statements/import/preview-import';
import { requestPreview } from './requests';

interface Answer {
  input?: ImportInput;
  preview?: ImportPreview;
  /** The request itself failed, so sending it again may help. */
  unreachable?: boolean;
}

/** Previews the file again whenever `input` is a new object. The last preview stays until the next arrives. */
export function usePreview(file: File, input: ImportInput): Answer & { loading: boolean } {
  const { labels } = useKit();
  const [answer, setAnswer] = useState<Answer>({});
  const { unreachable } = labels;

  useEffect(() => {
    const controller = new AbortController();
    requestPreview(file, input, controller.signal).then(
      (preview) => setAnswer({ input, preview }),
      (error: unknown) => {
        if (controller.signal.aborted) return;
        const refused = error instanceof Refused;
        const problem = { message: refused ? error.message : unreachable };
        setAnswer({ input, preview: { parts: [], remembered: {}, problem }, unreachable: !refused });
      },
    );
    return () => controller.abort();
  }, [file, input, unreachable]);

  return { ...answer, loading: answer.input !== input };
}
