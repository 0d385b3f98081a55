import { undoChange } from '@/lib/ledger/changes/undo-change';
import { defineTool } from './tool';

export const undoChangeTool = defineTool({
  name: 'UndoChange',
  description: 'Take back a write by its change_id, or with none the latest.',
  service: undoChange,
  writes: true,
  destructive: true,
});
