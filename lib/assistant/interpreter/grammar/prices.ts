import { has, is, type Token } from '../reading/token';
import { amountsIn, before, HAPPENED, isContent, splitBefore } from './words';

/** "18 each", "18 a cup", "3 coffees at 18": the sum is for one of several. */
export function hasUnitPrice(clause: readonly Token[]): boolean {
  const isForOne = ({ quantity }: Token, at: number): boolean => {
    const [measure, next] = clause.slice(at + 1).filter((token) => !is(token, 'filler', 'to', 'stop'));
    const isRate = is(measure, 'counter') && !isContent(measure) && !isContent(next) && !is(next, 'for');
    return (
      Boolean(quantity) &&
      (isRate ||
        (has(clause, 'digits') &&
          Boolean(quantity?.each || is(before(clause, at), 'at') || clause[at - 1]?.text === '@')))
    );
  };
  return has(clause, 'each') || clause.some(isForOne);
}

/** "The shoes were 300 but I paid 210" is one purchase, and its first sum is only the price that was asked. */
export function withoutAskingPrice(tokens: readonly Token[]): readonly Token[] {
  const [asked, paid, third] = amountsIn(tokens);
  const [lead = [], tail = [], more] = splitBefore(tokens, (token) => is(token, 'but'));
  if (!asked || !paid || third || more || !lead.includes(asked) || !tail.includes(paid)) return tokens;
  const [was, now] = [asked.quantity, paid.quantity];
  const isLess =
    Number(now?.value) < Number(was?.value) && (!now?.currencies || `${now.currencies}` === `${was?.currencies}`);
  const isOneThing =
    lead.some(isContent) !== tail.some(isContent) && !tail.some(({ accounts, when }) => accounts ?? when);
  if (!isLess || !isOneThing || !has(lead, 'restating') || has(lead, ...HAPPENED) || !has(tail, 'spent')) return tokens;
  return tokens.flatMap((token) =>
    token === asked || is(token, 'but', 'stop')
      ? []
      : token === paid && now
        ? { ...paid, quantity: { ...now, currencies: was?.currencies } }
        : token,
  );
}
