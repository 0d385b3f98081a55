import { examiner, type Outcome } from './examiner';
import { kindOf, type Phrase } from './expectation';

export async function scorePhrases(phrases: readonly Phrase[]): Promise<Outcome[]> {
  const examine = examiner();
  const outcomes: Outcome[] = [];
  for (const phrase of phrases) outcomes.push(await examine(phrase));
  return outcomes;
}

export function describeOutcome({ phrase: { lang, say, ...expected }, verdict, exchange }: Outcome): string {
  return [
    `${verdict.toUpperCase()} [${lang}] ${say.join(' ⏎ ')}`,
    `  expected ${JSON.stringify(expected)}`,
    ...exchange.calls.map((call) => `  called   ${call.name} ${JSON.stringify(call.arguments)}`),
    `  replied  ${exchange.text.split('\n')[0]}`,
  ].join('\n');
}

export function printScore(outcomes: readonly Outcome[]): void {
  for (const verdict of ['miss', 'wrong write']) {
    for (const outcome of outcomes) if (outcome.verdict === verdict) console.log(describeOutcome(outcome));
  }
  const groups = ({ phrase }: Outcome): string[] => [phrase.lang, kindOf(phrase), 'all'];
  const names = new Set([0, 1, 2].flatMap((at) => outcomes.map((outcome) => groups(outcome)[at] ?? '')));
  const scores = [...names].map((name) => {
    const own = outcomes.filter((outcome) => groups(outcome).includes(name));
    const count = (verdict: Outcome['verdict']): number => own.filter((outcome) => outcome.verdict === verdict).length;
    const percent = Math.floor((1000 * count('pass')) / own.length) / 10;
    return [
      name,
      {
        phrases: own.length,
        right: count('pass'),
        percent,
        misses: count('miss'),
        'wrong writes': count('wrong write'),
      },
    ];
  });
  console.table(Object.fromEntries(scores));
}
