import { config } from '@/lib/config/config';
import { LOCALES, type Locale } from '@/lib/i18n/locales';
import { chat, resumeAfter } from './chat';
import { examiner } from './examiner';
import { scaleOf } from './fixed-ledger';
import { SCENARIOS, type Scenario } from './scenarios';

export interface ScenarioResult {
  scenario: string;
  language: Locale;
  /** "pass", "needs a model", or what went wrong. */
  result: string;
  steps?: number;
  tokens?: number;
  ms?: number;
}

export async function runScenarios(
  scenarios: readonly Scenario[] = SCENARIOS,
  locales: readonly Locale[] = LOCALES,
): Promise<ScenarioResult[]> {
  const examine = examiner();
  const results: ScenarioResult[] = [];
  for (const { name, say, expects, checks, slip, needsModel } of scenarios) {
    for (const language of locales) {
      if (needsModel && !config().hasModel) {
        results.push({ scenario: name, language, result: 'needs a model' });
        continue;
      }
      const message = say[language];
      const { verdict, exchange } = await examine(
        { lang: language, say: [message], ...expects(scaleOf(language)) },
        (profile) => (slip ? resumeAfter(profile, message, slip) : chat(profile, [message])),
      );
      const faults = [
        ...exchange.frames.flatMap((frame) => (frame.type === 'error' ? frame.code : [])),
        ...(verdict === 'pass' ? [] : [verdict]),
        ...Object.entries(checks(exchange, language)).flatMap(([condition, holds]) =>
          holds ? [] : `not: ${condition}`,
        ),
      ];
      const { steps, tokens, milliseconds } = exchange;
      results.push({
        scenario: name,
        language,
        result: faults.join('; ') || 'pass',
        steps,
        tokens,
        ms: Math.round(milliseconds),
      });
    }
  }
  return results;
}

export function printScenarios(results: readonly ScenarioResult[]): void {
  console.table(results);
  const ran = results.filter(({ steps }) => steps !== undefined);
  const sum = (field: 'steps' | 'tokens' | 'ms'): number => ran.reduce((total, each) => total + (each[field] ?? 0), 0);
  const passed = ran.filter(({ result }) => result === 'pass').length;
  console.log(
    `${passed} of ${ran.length} passed, ${results.length - ran.length} not run: ${sum('steps')} steps, ${sum('tokens')} tokens, ${sum('ms')} ms`,
  );
}
