import type { Translator } from '@/lib/i18n/translator';
import { changeIdOf } from '@/lib/ledger/changes/change-id';
import { escapeMarkdown } from '@/lib/markdown/escape-markdown';
import { type Entry, type ResultEntry, resultsOf } from './entries';

/** A summary can quote what the user typed, which must not turn into links or emphasis. */
const asText = (summary: string): string => escapeMarkdown(summary).replace(/\s*\n\s*/g, ' ');

function section(title: string, results: ResultEntry[]): string | undefined {
  const lines = [...new Set(results.map((result) => `- ${asText(result.summary)}`))];
  return lines.length > 0 ? [title, ...lines].join('\n') : undefined;
}

/** What was and was not done, in the server's words, for a reply that the model left without any. */
export function accountOf(entries: readonly Entry[], t: Translator): string {
  const results = resultsOf(entries);
  if (results.length === 0) return t('agent.account.nothing');
  const changed = results.filter((result) => result.ok && changeIdOf(result));
  const found = results.filter((result) => result.ok && !changeIdOf(result));
  const mended = (index: number): boolean =>
    results.slice(index).some((later) => later.ok && later.name === results[index]?.name);
  const failed = results.filter((result, index) => !result.ok && (result.code === 'DECLINED' || !mended(index)));
  return [
    section(t('agent.account.changed'), changed) ?? section(t('agent.account.found'), found),
    section(t('agent.account.failed'), failed),
    changed.length === 0 && t('agent.account.unchanged'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** The wrap-up of one decision, where there is no stored chat to show a model. */
export function outcomeOf(result: ResultEntry): string {
  return asText(result.summary);
}
