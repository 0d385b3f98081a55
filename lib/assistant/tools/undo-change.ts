import { undoChange } from '@/lib/ledger/changes/undo-change';
import { defineTool } from './tool';

export const undoChangeTool = defineTool({
  name: 'UndoChange',
  description: 'Undo a change; the latest if no id.',
  service: undoChange,
  writes: true,
  destructive: true,
});
