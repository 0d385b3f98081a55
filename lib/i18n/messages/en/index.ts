import agent from './agent.json';
import auth from './auth.json';
import chat from './chat.json';
import input from './input.json';
import ledger from './ledger.json';
import screens from './screens.json';
import shell from './shell.json';
import statements from './statements.json';

export const en = { agent, auth, chat, input, ledger, screens, shell, statements };
