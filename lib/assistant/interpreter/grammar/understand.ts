import { has, is, type Token } from '../reading/token';
import type { Scene } from '../scene';
import { type Earlier, type Meaning, reply } from './meaning';
import { impliesQuestion, isQuestion, isUnreal, sumsIn } from './mood';
import { readOrder } from './order';
import { readQueries } from './query';
import { withoutRemarks } from './remarks';
import { withSenses } from './senses';
import { isContent, isIdle, opening, splitBefore } from './words';

function smallTalk(tokens: readonly Token[], { say }: Scene): Meaning | undefined {
  if (!tokens.every((token) => is(token, 'help', 'yes', 'no') || isIdle(token))) return undefined;
  if (has(tokens, 'thanks')) return reply(say('thanks'));
  if (has(tokens, 'no')) return reply(say('dropped'));
  return reply(has(tokens, 'greeting') && !has(tokens, 'help') ? say('greeting') : say('help'));
}

function readQuestion(tokens: readonly Token[], earlier: Earlier | undefined, scene: Scene): Meaning {
  const { say } = scene;
  if (has(tokens, 'advice') && !has(tokens, 'budget', 'left'))
    return reply(`${say('notUnderstood')}\n\n${say('help')}`);
  const parts = splitBefore(tokens, (token) => is(token, 'and', 'stop'));
  const orders = (part: Token[]): boolean =>
    !isQuestion(part, scene) &&
    (has(part, 'delete', 'change', 'undo') || (sumsIn(part, scene).length > 0 && part.some(isContent)));
  return parts.length > 1 && parts.some(orders) ? reply(say('oneAtATime')) : readQueries(tokens, earlier, scene);
}

/** What a message means. Anything that asks is only ever read, and anything unreal is only ever answered. */
export function understand(said: readonly Token[], earlier: Earlier | undefined, scene: Scene): Meaning {
  const tokens = withoutRemarks(withSenses(said), scene);
  const talk = smallTalk(tokens, scene);
  if (talk) return talk;
  const undoesWhat = has(tokens, 'undo') && is(opening(tokens), 'undo');
  if (!undoesWhat && (isQuestion(tokens, scene) || impliesQuestion(tokens, earlier, scene)))
    return readQuestion(tokens, earlier, scene);
  if (isUnreal(tokens)) return reply(scene.say('notHappened'));
  return readOrder(tokens, earlier, scene);
}
