import {
  ArrowLeftRight,
  ChartPie,
  Coins,
  Ellipsis,
  FileUp,
  Gauge,
  History,
  House,
  type LucideIcon,
  MessageCircle,
  Repeat,
  Settings,
  ShieldCheck,
  Tags,
  Target,
  Users,
  Wallet,
  WandSparkles,
} from 'lucide-react';
import type { Messages } from '@/lib/i18n/translator';

type NavLabel = keyof Messages['shell']['nav'];

export interface Destination {
  href: string;
  label: NavLabel;
  Icon: LucideIcon;
}

export interface DestinationGroup {
  label: NavLabel;
  destinations: Destination[];
}

/** The bottom tabs, and the top of the sidebar. */
export const MAIN: Destination[] = [
  { href: '/', label: 'home', Icon: House },
  { href: '/transactions', label: 'transactions', Icon: ArrowLeftRight },
  { href: '/assistant', label: 'assistant', Icon: MessageCircle },
  { href: '/reports', label: 'reports', Icon: ChartPie },
];

export const MORE: Destination = { href: '/more', label: 'more', Icon: Ellipsis };

const MONEY: Destination[] = [
  { href: '/accounts', label: 'accounts', Icon: Wallet },
  { href: '/budgets', label: 'budgets', Icon: Target },
  { href: '/recurring', label: 'recurring', Icon: Repeat },
  { href: '/import', label: 'import', Icon: FileUp },
];

const MANAGE: Destination[] = [
  { href: '/categories', label: 'categories', Icon: Tags },
  { href: '/rules', label: 'rules', Icon: WandSparkles },
  { href: '/rates', label: 'rates', Icon: Coins },
  { href: '/activity', label: 'activity', Icon: History },
  { href: '/approvals', label: 'approvals', Icon: ShieldCheck },
  { href: '/settings', label: 'settings', Icon: Settings },
];

const ADMIN: Destination[] = [
  { href: '/admin/users', label: 'users', Icon: Users },
  { href: '/admin/metrics', label: 'metrics', Icon: Gauge },
];

/** The rest of the sidebar, and the More page on phones. */
export function groupsFor(role: 'admin' | 'member'): DestinationGroup[] {
  const groups: DestinationGroup[] = [
    { label: 'money', destinations: MONEY },
    { label: 'manage', destinations: MANAGE },
  ];
  return role === 'admin' ? [...groups, { label: 'admin', destinations: ADMIN }] : groups;
}
