import type { Contract } from '@/lib/api/contract';
import type { Contracts } from '@/lib/api/openapi';
import { exportSchema } from '@/lib/statements/export/export-rows';
import { importSchema } from '@/lib/statements/import/prepare-import';
import * as accountsById from '../accounts/[id]/route';
import * as accounts from '../accounts/route';
import * as approvalsById from '../approvals/[id]/route';
import * as approvals from '../approvals/route';
import * as budgets from '../budgets/route';
import * as categoriesById from '../categories/[id]/route';
import * as categories from '../categories/route';
import * as changesById from '../changes/[id]/route';
import * as changesByIdUndo from '../changes/[id]/undo/route';
import * as changes from '../changes/route';
import * as conversationsById from '../conversations/[id]/route';
import * as conversations from '../conversations/route';
import * as ratesById from '../rates/[id]/route';
import * as rates from '../rates/route';
import * as recurringById from '../recurring/[id]/route';
import * as recurring from '../recurring/route';
import * as reportsBalance from '../reports/balance/route';
import * as reportsSummary from '../reports/summary/route';
import * as rulesById from '../rules/[id]/route';
import * as rules from '../rules/route';
import * as settings from '../settings/route';
import * as tokensById from '../tokens/[id]/route';
import * as tokens from '../tokens/route';
import * as transactionsById from '../transactions/[id]/route';
import * as transactionsBatch from '../transactions/batch/route';
import * as transactions from '../transactions/route';

function declaredIn(route: Record<string, { contract: Contract }>): Contracts[string] {
  return Object.fromEntries(Object.entries(route).map(([method, { contract }]) => [method, contract]));
}

/** A test holds that every route under /api/v1 is here. */
export const CONTRACTS: Contracts = {
  '/transactions': declaredIn(transactions),
  '/transactions/{id}': declaredIn(transactionsById),
  '/transactions/batch': declaredIn(transactionsBatch),
  '/accounts': declaredIn(accounts),
  '/accounts/{id}': declaredIn(accountsById),
  '/categories': declaredIn(categories),
  '/categories/{id}': declaredIn(categoriesById),
  '/rules': declaredIn(rules),
  '/rules/{id}': declaredIn(rulesById),
  '/budgets': declaredIn(budgets),
  '/recurring': declaredIn(recurring),
  '/recurring/{id}': declaredIn(recurringById),
  '/rates': declaredIn(rates),
  '/rates/{id}': declaredIn(ratesById),
  '/reports/summary': declaredIn(reportsSummary),
  '/reports/balance': declaredIn(reportsBalance),
  '/changes': declaredIn(changes),
  '/changes/{id}': declaredIn(changesById),
  '/changes/{id}/undo': declaredIn(changesByIdUndo),
  '/approvals': declaredIn(approvals),
  '/approvals/{id}': declaredIn(approvalsById),
  '/settings': declaredIn(settings),
  '/tokens': declaredIn(tokens),
  '/tokens/{id}': declaredIn(tokensById),
  '/conversations': declaredIn(conversations),
  '/conversations/{id}': declaredIn(conversationsById),
  '/imports': {
    POST: {
      summary: 'Import a bank statement',
      query: importSchema,
      file: 'application/octet-stream',
      gives: 'Imported',
    },
  },
  '/export': {
    GET: {
      summary: 'Export the matching transactions',
      query: exportSchema,
      givesFile: ['text/csv', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'],
    },
  },
  '/backup': {
    GET: { summary: 'Download all of the user’s data', givesFile: ['application/json'] },
    POST: {
      summary: 'Restore a backup into an empty ledger',
      file: 'application/json',
      gives: 'Restored',
      cookieOnly: true,
    },
  },
};
