import { setTimeout as sleep } from 'node:timers/promises';
import { signUp } from '@/tests/support/http-user';
import type { Entry } from './book';
import { chat } from './chat-action';
import { Client } from './client';
import { importStatement, look, undo, write } from './ledger-actions';
import type { World } from './world';

/** The mean pause between one user's actions. */
const PAUSE_MS = 6000;

export interface Member {
  client: Client;
  /** In `ask` mode. */
  asks: boolean;
  entries: Entry[];
}

export async function join(world: World, asks: boolean): Promise<Member> {
  const client = new Client(world, await signUp(world.pick(world.instances).url));
  if (asks) await client.insist('/api/v1/settings', { method: 'PATCH', json: { write_mode: 'ask' } }, [200]);
  return { client, asks, entries: [] };
}

async function act({ client, asks, entries }: Member, crowd: Member[]): Promise<unknown> {
  const { world } = client;
  const roll = world.random();
  if (roll < 0.45) return entries.push(await chat(client, asks));
  if (roll < 0.65) return entries.push(await write(client));
  if (roll < 0.73) return entries.push(await importStatement(client));
  const undoable = entries.findLast((entry) => entry.state === 'present' && entry.changeId);
  if (roll < 0.85 && undoable) return undo(client, undoable);
  return look(
    client,
    world.pick(crowd).entries.findLast((entry) => entry.rowId),
  );
}

/** Everyone acts until the time is up, and then finishes what they had begun. */
export async function keepBusy(world: World, crowd: Member[], seconds: number): Promise<void> {
  const end = Date.now() + seconds * 1000;
  await Promise.all(
    crowd.map(async (member) => {
      while (true) {
        await sleep(Math.max(0, Math.min(2 * PAUSE_MS * world.random(), end - Date.now())));
        if (Date.now() >= end - 5) return;
        await act(member, crowd);
      }
    }),
  );
}
