import { z } from 'zod';
import type { ToolSpec } from '../reply/converse';
import { parametersOf } from '../tools/tool';

export const spawnSchema = z.strictObject({ task: z.string().trim().min(1).max(2_000) });
export const childSchema = z.strictObject({ id: z.string() });

export const SUBAGENT_TOOLS: readonly ToolSpec[] = [
  {
    name: 'SpawnSubagent',
    description:
      "Start a read-only helper on one independent part of a many-part question, never a simple one. Write the whole task in the user's language. Returns {id}. 2 at a time.",
    parameters: parametersOf(spawnSchema),
  },
  { name: 'AwaitSubagent', description: "Wait for a helper's answer.", parameters: parametersOf(childSchema) },
  { name: 'CancelSubagent', description: 'Stop a helper.', parameters: parametersOf(childSchema) },
];
