import type { InterpreterContext } from './context';
import type { Turn } from './conversation';
import { readChoice } from './grammar/choice';
import { type Earlier, type Meaning, reply } from './grammar/meaning';
import { readRestated } from './grammar/restatement';
import { understand } from './grammar/understand';
import { saysNo } from './grammar/words';
import { languageOf, readMessage } from './reading/read-message';
import type { Token } from './reading/token';
import { type Scene, sceneOf } from './scene';

/** Enough for a command and an answer to each question that it can raise. */
const REMEMBERED_TURNS = 8;

export interface Reading {
  meaning: Meaning;
  scene: Scene;
}

/** The message as an answer to the question before it. That must be our own question, and not a real model's reply. */
function readAnswer(tokens: Token[], earlier: Earlier & Reading): Meaning | undefined {
  const { meaning, scene } = earlier;
  if (meaning.kind !== 'reply') return readRestated(tokens, earlier, scene) ?? readChoice(tokens, earlier, scene);
  if (!meaning.answer || earlier.reply.trim() !== meaning.text) return undefined;
  return saysNo(tokens) ? reply(scene.say('dropped')) : meaning.answer(tokens);
}

function readTurn(message: string, earlier: (Earlier & Reading) | undefined, context: InterpreterContext): Reading {
  const scene = sceneOf(context, languageOf(message, (earlier?.scene.voice ?? context.profile).locale));
  const tokens = readMessage(message, scene.voice.locale, context);
  if (!tokens) return { meaning: reply(scene.say('tooLong')), scene };
  const answer = earlier && readAnswer(tokens, earlier);
  return answer ? { meaning: answer, scene: earlier.scene } : { meaning: understand(tokens, earlier, scene), scene };
}

/** What the last message means, in the light of those before it. */
export function followChat(turns: readonly Turn[], context: InterpreterContext): Reading {
  let earlier: (Earlier & Reading) | undefined;
  for (const turn of turns.slice(-REMEMBERED_TURNS, -1)) {
    earlier = { ...readTurn(turn.message, earlier, context), reply: turn.reply };
  }
  return readTurn(turns.at(-1)?.message ?? '', earlier, context);
}
