import type { TransactionType } from '@/db/tables/ledger';
import { foldDescription } from '@/lib/text/fold';
import type { Ledger, Rule } from '../ledger';
import { kindOf } from '../names';

export type RuleMatcher = (description: string, type: TransactionType) => number | null;

/** The more exact rule wins: "Careem Food" before "Careem". Among equals, the newer. */
export function rankRules(rules: readonly Rule[]): (Rule & { folded: string })[] {
  return rules
    .map((rule) => ({ ...rule, folded: foldDescription(rule.text) }))
    .sort((one, other) => other.folded.length - one.folded.length || other.id - one.id);
}

type Ruled = Pick<Ledger, 'rules' | 'categories'>;

const matchers = new WeakMap<Ruled, RuleMatcher>();

function buildMatcher(ledger: Ruled): RuleMatcher {
  const kinds = new Map(ledger.categories.map(({ id, kind }) => [id, kind]));
  const rules = rankRules(ledger.rules).map((rule) => ({ ...rule, kind: kinds.get(rule.category_id) }));
  return (description, type) => {
    if (rules.length === 0) return null;
    const folded = foldDescription(description);
    return rules.find((rule) => rule.kind === kindOf(type) && folded.includes(rule.folded))?.category_id ?? null;
  };
}

/** Gives the id of the category that the user's rules choose for a description. */
export function ruleMatcher(ledger: Ruled): RuleMatcher {
  const matcher = matchers.get(ledger) ?? buildMatcher(ledger);
  matchers.set(ledger, matcher);
  return matcher;
}
