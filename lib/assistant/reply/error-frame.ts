import type { Translator } from '@/lib/i18n/translator';
import type { ErrorCode, ErrorFrame } from '../frames';

/** Why a reply ended early. */
export interface Fault {
  code: ErrorCode;
  retryAfterSeconds?: number;
}

const LASTING: ErrorCode[] = [
  'PROVIDER_AUTH',
  'PROVIDER_FUNDS',
  'PROVIDER_MODEL',
  'PROVIDER_REFUSED',
  'PROVIDER_REQUEST',
  'PROVIDER_ALLOWANCE',
  'DAILY_ALLOWANCE',
];

function returnsIn(seconds: number, t: Translator): string {
  const minutes = Math.max(1, Math.ceil(seconds / 60));
  if (minutes < 90) return t('agent.returnsIn.minutes', { n: minutes });
  const hours = Math.round(minutes / 60);
  return hours < 48
    ? t('agent.returnsIn.hours', { n: hours })
    : t('agent.returnsIn.days', { n: Math.round(hours / 24) });
}

export function errorFrame({ code, retryAfterSeconds }: Fault, t: Translator): ErrorFrame {
  const when = code.endsWith('_ALLOWANCE') && retryAfterSeconds ? ` ${returnsIn(retryAfterSeconds, t)}` : '';
  return {
    type: 'error',
    code,
    message: t(`agent.errors.${code}`) + when,
    retryable: !LASTING.includes(code),
    offerInterpreter: code.startsWith('PROVIDER_') || code === 'DAILY_ALLOWANCE' || undefined,
  };
}
