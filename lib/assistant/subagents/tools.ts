import { z } from 'zod';
import type { ToolSpec } from '../reply/converse';

export const spawnSchema = z.strictObject({ task: z.string().trim().min(1).max(2_000) });
export const childSchema = z.strictObject({ id: z.string() });

const oneText = (name: string): object => ({
  type: 'object',
  properties: { [name]: { type: 'string' } },
  required: [name],
});

export const SUBAGENT_TOOLS: readonly ToolSpec[] = [
  {
    name: 'SpawnSubagent',
    description:
      "Start a read-only helper on one independent part of a many-part question, never a simple one. Write the whole task in the user's language. Returns {id}. 2 at a time.",
    parameters: oneText('task'),
  },
  { name: 'AwaitSubagent', description: "Wait for a helper's answer.", parameters: oneText('id') },
  { name: 'CancelSubagent', description: 'Stop a helper.', parameters: oneText('id') },
];
