import agent from './agent.json' with { type: 'json' };
import auth from './auth.json' with { type: 'json' };
import chat from './chat.json' with { type: 'json' };
import input from './input.json' with { type: 'json' };
import ledger from './ledger.json' with { type: 'json' };
import screens from './screens.json' with { type: 'json' };
import shell from './shell.json' with { type: 'json' };
import statements from './statements.json' with { type: 'json' };

export const fa = { agent, auth, chat, input, ledger, screens, shell, statements };
