import {
  ArrowLeftRight,
  Banknote,
  Car,
  Clapperboard,
  Coffee,
  Gift,
  GraduationCap,
  HandCoins,
  HeartPulse,
  House,
  type LucideIcon,
  Plane,
  ReceiptText,
  Scale,
  Shapes,
  ShoppingBag,
  ShoppingBasket,
  Tag,
  Utensils,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { StarterCategory } from '@/lib/ledger/starters';
import { IconTile } from './icon-tile';

export type IconKind = StarterCategory | 'transfer' | 'adjustment';

/** Each has its icon and one of the series colours. */
const LOOKS: Record<IconKind, [LucideIcon, number]> = {
  groceries: [ShoppingBasket, 6],
  restaurants: [Utensils, 2],
  coffee: [Coffee, 4],
  transport: [Car, 3],
  housing: [House, 1],
  bills: [ReceiptText, 7],
  health: [HeartPulse, 5],
  shopping: [ShoppingBag, 5],
  education: [GraduationCap, 3],
  entertainment: [Clapperboard, 7],
  travel: [Plane, 1],
  gifts: [Gift, 2],
  other: [Shapes, 8],
  salary: [Banknote, 6],
  other_income: [HandCoins, 6],
  transfer: [ArrowLeftRight, 8],
  adjustment: [Scale, 8],
};

/** `kind` is a category's `starter`. The user's own categories have none, and share a plain tag. */
export function CategoryIcon({ kind }: { kind?: IconKind | null }): ReactNode {
  const [icon, series] = kind ? LOOKS[kind] : [Tag, 8];
  return <IconTile icon={icon} color={`var(--color-series-${series})`} />;
}
