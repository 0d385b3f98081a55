import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import { callError, failureBehind } from './failure';

const START_CHARACTERS = 64_000;

export interface Posting {
  url: string;
  headers: Record<string, string>;
  body: string;
  signal?: AbortSignal;
  idleMs: number;
}

/** `fetch` would cost a promise and a web stream's bookkeeping for each token. Resolves when the headers have come. */
export function post({ url, headers, body, signal, idleMs }: Posting): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    let response: IncomingMessage | undefined;
    const request = (/^https:/i.test(url) ? https : http)(
      url,
      { method: 'POST', headers, signal, timeout: idleMs },
      (answer) => {
        response = answer.setEncoding('utf8');
        resolve(response);
      },
    );
    request.on('timeout', () => (response ?? request).destroy(callError({ code: 'PROVIDER_TIMEOUT' })));
    request.on('error', (error: NodeJS.ErrnoException) => {
      const isExplained = signal?.aborted || failureBehind(error);
      reject(isExplained ? error : callError({ code: 'PROVIDER_UNREACHABLE', identifier: error.code }));
    });
    request.end(body);
  });
}

/** As much of a refusal as it takes to tell its cause, even if the rest is endless or never comes. */
export async function startOf(response: IncomingMessage): Promise<string> {
  let text = '';
  try {
    for await (const chunk of response) {
      text += chunk;
      if (text.length > START_CHARACTERS) break;
    }
  } catch {
    // The status is still there to go by.
  }
  return text;
}
