import type { MetricsReport } from '@/lib/assistant/metrics/report';
import { numberFormat } from '@/lib/i18n/formatters';
import type { Voice } from '@/lib/i18n/locales';
import type { Translator } from '@/lib/i18n/translator';

export interface Shown {
  report: MetricsReport;
  t: Translator;
  voice: Voice;
}

/** A dash stands for a figure that nothing was measured for. A number never parts from its unit. */
export function figure(value: number | null, voice: Voice, options: Intl.NumberFormatOptions = {}): string {
  return value === null
    ? '–'
    : numberFormat(voice, { maximumFractionDigits: 1, ...options })
        .format(value)
        .replaceAll(' ', '\u00a0');
}
