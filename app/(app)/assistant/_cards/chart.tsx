import type { ReactNode } from 'react';
import { SummaryChart } from '@/app/_charts/summary-chart';
import { useKit } from '@/app/_ui/kit-context';
import { MessagesProvider } from '@/app/_ui/messages-provider';
import { languageTag } from '@/lib/i18n/locales';
import type { Summary } from '@/lib/ledger/reports/summarize-transactions';
import { useChat } from '../chat-context';

/** Loaded only where a chart is shown. It draws the tool's own result, never numbers that the model typed. */
export default function Chart({ data }: { data: unknown }): ReactNode {
  const { charts } = useChat().words;
  return (
    <MessagesProvider locale={languageTag(useKit().voice)} messages={{ screens: { charts } }}>
      <SummaryChart data={data as Summary} />
    </MessagesProvider>
  );
}
