/** ICU messages. */
export const replies = {
  help: `I am the built-in interpreter, and I understand short, everyday commands:

- **Add:** coffee 18 · taxi 30 and lunch 45 yesterday · salary 9000
- **Ask:** how much on groceries last month? · spending by category · my balance · what is left of my budget?
- **List:** last 10 transactions · five largest expenses · search Uber
- **Change:** change the last one to 25 · move yesterday’s taxi to Travel
- **Delete:** delete the last transaction · undo
- **Transfer:** transfer 500 from Main to Savings`,
  greeting: 'Hello! Tell me what you spent or earned, or ask about your money.',
  thanks: 'You are welcome.',
  dropped: 'All right, I changed nothing.',
  notUnderstood: 'I did not understand that, so I changed nothing.',
  unplaced: 'I could not place “{words}”, so I stopped rather than guess. Could you say it another way?',
  notHappened:
    'I changed nothing, because that does not sound like something that has happened or that you want done now. If it is, say it plainly, such as “coffee 18”.',
  oneAtATime: 'I can make one kind of change, or answer questions, but not both in one message. Which comes first?',
  tooLong: 'That is more than I can read at once. Could you send it in smaller parts?',
  unsupported:
    'I changed nothing. I cannot read bank messages, or set up budgets, accounts, categories, rules or recurring items. A connected AI model can, and each of those settings has its own page.',
  askAmount: 'How much was it?',
  askAmountOf: 'How much was “{what}”?',
  askWhichAmount: 'I see more than one number there. What is the amount?',
  askThousands: 'Do you mean **{small}** or **{large}**?',
  askDay: 'On which day was that?',
  askDirection: 'Is **{amount}** an expense or an income?',
  askAccount: 'Which account: {accounts}?',
  askSource: 'From which account: {accounts}?',
  askDestination: 'To which account: {accounts}?',
  askArrived: 'How much arrived in {account}, in {currency}?',
  askNewValue: 'What should it become? Give an amount, a day or a category.',
  askTarget: 'Which transaction do you mean? Say “the last one”, or describe it, such as “yesterday’s taxi”.',
  askWhich: 'Which one do you mean? Answer with its number.',
  askWhichOrAll: 'Which one should I delete? Answer with its number, or “all”.',
  confirmAdd: 'I am not sure that you want this recorded. Shall I add it?',
  askRestated: 'You already have this one. Shall I change its amount? Answer yes, or “add” for a new transaction.',
  confirmRows: '{count, plural, one {Is this the one?} other {Do you mean all # of these?}} Answer yes or no.',
  badDate: 'I cannot tell which day “{words}” is. Could you write it with the month’s name?',
  noCurrency: 'None of your accounts is in {currency}, so I changed nothing. What was it in {own}?',
  noSecondAccount: 'A transfer needs two accounts, and you have one. You can add another on the Accounts page.',
  tooMany:
    'That matches {count, number} transactions, and I change at most {limit, number} at once. Could you narrow it?',
  added: '{count, plural, one {Added this:} other {Added # transactions:}}',
  updated: '{count, plural, one {Changed. It is now:} other {Changed # transactions. They are now:}}',
  deleted: '{count, plural, one {Deleted this transaction:} other {Deleted # transactions:}}',
  undone: 'I undid the last change.',
  declined: 'You declined, so nothing was changed.',
  failed: 'That did not work, and nothing was changed.',
  nothingFound: 'I found no transactions ({scope}).',
  nothingToChange: 'I found no such transaction ({scope}), so I changed nothing. Could you describe it another way?',
  nothingMentions:
    'No description ({scope}) has those words. If they name a category or a period, I did not recognise it. Could you say it another way?',
  spent: 'You spent {amounts} ({scope}).',
  earned: 'You received {amounts} ({scope}).',
  moved: 'That comes to {amounts} ({scope}).',
  mentioning: 'Of that, {amounts} is described as “{words}”.',
  noneMentioning: 'That is the whole category: none of it is described as “{words}”.',
  counted: '{count, plural, one {There is **#** transaction} other {There are **#** transactions}} ({scope}).',
  listed:
    '{shown, plural, =0 {{count, plural, one {# transaction} other {# transactions}}} other {# of {count, number} transactions}} ({scope}):',
  balance: 'The balance of {account} is {amount}.',
  balances: 'In all you have {amounts}:',
  noAccount: 'You have no such account.',
  budgetLeft: '{left} is left of your {category} budget of {budget} ({scope}).',
  budgetOver: 'You are {left} over your {category} budget of {budget} ({scope}).',
  budgets: 'Your budgets ({scope}):',
  noBudget: 'You have no budget for that. You can set one on the Budgets page.',
  scope: {
    always: 'all dates',
    since: 'since {date}',
    until: 'until {date}',
    search: 'described as “{words}”',
    through: 'into and out of {account}',
    min: 'at least {amount}',
    max: 'at most {amount}',
  },
  column: {
    date: 'Date',
    description: 'Description',
    category: 'Category',
    amount: 'Amount',
    account: 'Account',
    balance: 'Balance',
    budget: 'Budget',
    spent: 'Spent',
    left: 'Left',
  },
  type: { expense: 'Expense', income: 'Income', refund: 'Refund', transfer: 'Transfer', adjustment: 'Adjustment' },
};

export type Replies = typeof replies;
