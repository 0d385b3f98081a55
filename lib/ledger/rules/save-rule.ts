import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import { formatFacts } from '@/lib/i18n/formatters';
import { invalid } from '@/lib/input/refusal';
import { foldDescription } from '@/lib/text/fold';
import { ALL_DATES, checkRoom, fields, need, notFound, TRANSACTION_TYPES } from '../fields';
import { type Ledger, live, type Rule } from '../ledger';
import { markDeleted } from '../mark-deleted';
import { findCategory, kindOf } from '../names';
import { defineWrite } from '../operation';
import { allOf, contains, matching } from '../transactions/filter';
import { viewRule } from './list-rules';
import { rankRules } from './match-rule';

const RULE_LIMIT = 500;

export const ruleSchema = z
  .strictObject({
    text: z.string().trim().max(100),
    category: fields.reference,
    apply_to_past: z.boolean(),
    delete_id: fields.id,
  })
  .partial();

/** The rows that the rule would move. A split's parts and the rows of a more exact rule are left alone. */
function pastRows(ledger: Ledger, rule: Rule): RawBuilder<boolean> {
  const { kind } = ledger.category(rule.category_id);
  const others = ledger.rules.filter(
    ({ id, category_id }) => id !== rule.id && ledger.category(category_id).kind === kind,
  );
  const ranked = rankRules([...others, rule]);
  const stronger = ranked.slice(
    0,
    ranked.findIndex(({ id }) => id === rule.id),
  );
  const types = TRANSACTION_TYPES.filter((type) => kindOf(type) === kind);
  return allOf([
    matching(ledger, { range: ALL_DATES, types, words: [foldDescription(rule.text)] }),
    sql`split_id is null and category_id is distinct from ${rule.category_id}`,
    ...stronger.map(({ folded }) => sql`not ${contains(folded)}`),
  ]);
}

async function store(ledger: Ledger, text: string, category_id: number): Promise<Rule> {
  const { db, userId } = ledger;
  const same = ledger.rules.findLast((rule) => foldDescription(rule.text) === foldDescription(text));
  if (!same) checkRoom(ledger, ledger.rules.length, RULE_LIMIT);
  const query = same
    ? db.updateTable('rules').set({ text, category_id }).where(live(ledger)).where('id', '=', same.id).returning('id')
    : db.insertInto('rules').values({ user_id: userId, text, category_id }).returning('id');
  return { id: (await query.executeTakeFirstOrThrow()).id, text, category_id };
}

/** Files new rows whose description holds `text` under `category`, in place of any rule for the same text. */
export const saveRule = defineWrite(ruleSchema, async (ledger, input) => {
  const { db, t } = ledger;
  if (input.delete_id !== undefined) {
    const rule = ledger.rules.find(({ id }) => id === input.delete_id);
    if (!rule) throw notFound(ledger);
    await markDeleted(ledger, 'rules', rule.id);
    const data = { rule: viewRule(ledger, rule), moved_count: 0, movable_count: 0 };
    return { operation: 'delete_rule', summary: t('ledger.rule.deleted', { text: rule.text }), data };
  }

  const text = need(ledger, 'text', input.text);
  if (foldDescription(text).length < 2) throw invalid('text', t('input.tooSmall', { kind: 'string', limit: 2 }));
  const category = findCategory(ledger, 'category', need(ledger, 'category', input.category));
  const rule = await store(ledger, text, category.id);
  const past = pastRows(ledger, rule);
  const count = Number(
    input.apply_to_past
      ? (await db.updateTable('transactions').set({ category_id: category.id }).where(past).executeTakeFirstOrThrow())
          .numUpdatedRows
      : (await db.selectFrom('transactions').select(db.fn.countAll().as('rows')).where(past).executeTakeFirstOrThrow())
          .rows,
  );
  const summary = [
    t('ledger.rule.saved', { text, name: category.name }),
    count > 0 && t(input.apply_to_past ? 'ledger.rule.moved' : 'ledger.rule.movable', { count }),
  ];
  return {
    operation: 'save_rule',
    summary: formatFacts(summary, ledger.profile),
    data: {
      rule: viewRule(ledger, rule),
      moved_count: input.apply_to_past ? count : 0,
      movable_count: input.apply_to_past ? 0 : count,
    },
  };
});
