import { randomUUID } from 'node:crypto';
import type { ScriptOptions, SeenRequest, Step } from './script';

export interface Script {
  /** Send this to the assistant to get the scripted answer. */
  message: string;
  /** What the app has asked so far, refused requests included. */
  requests(): Promise<SeenRequest[]>;
  /** Lets the steps that wait at `holdAfter` go on, or else the next one that gets there. */
  release(): Promise<void>;
}

/** Scripts the provider at `url`, from any process. */
export async function scriptProvider(url: string, steps: Step[], options: ScriptOptions = {}): Promise<Script> {
  const message = options.message ?? `Message ${randomUUID()}`;
  const loading = await fetch(`${url}/scripts`, {
    method: 'POST',
    body: JSON.stringify({ ...options, message, steps }),
  });
  const address = `${url}/scripts/${await loading.json()}`;
  return {
    message,
    requests: async () => (await fetch(address)).json(),
    release: async () => void (await (await fetch(address, { method: 'POST' })).text()),
  };
}
