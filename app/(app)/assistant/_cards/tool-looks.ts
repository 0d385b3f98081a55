import {
  ArrowLeftRight,
  BookOpen,
  ChartPie,
  type LucideIcon,
  Pencil,
  PiggyBank,
  Plus,
  Repeat,
  Search,
  Tag,
  Trash2,
  Undo2,
  Wallet,
  WandSparkles,
  Wrench,
} from 'lucide-react';
import type { ToolName } from '@/lib/assistant/tools/registry';
import type { Words } from '../words-for';

const ICONS: Record<ToolName, LucideIcon> = {
  ListTransactions: Search,
  CreateTransactions: Plus,
  UpdateTransactions: Pencil,
  DeleteTransactions: Trash2,
  SummarizeTransactions: ChartPie,
  GetOverview: BookOpen,
  SaveAccount: Wallet,
  SetBudget: PiggyBank,
  SaveRecurring: Repeat,
  SaveCategory: Tag,
  SaveRule: WandSparkles,
  SetRate: ArrowLeftRight,
  UndoChange: Undo2,
};

export function toolIcon(name: string): LucideIcon {
  return Object.hasOwn(ICONS, name) ? ICONS[name as ToolName] : Wrench;
}

export function toolLabel(name: string, { tools, card }: Words): string {
  return (Object.hasOwn(tools, name) && tools[name]) || card.unknownTool;
}
