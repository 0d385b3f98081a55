import type { DateVoice } from '@/lib/calendar/format-date';

/** What the offline page needs to know of the person signed in on this device. It holds no amounts. */
export interface DeviceOwner {
  userId: string;
  voice: DateVoice;
  timeZone: string;
  weekStart: number;
  /** The default one first. */
  accounts: { id: number; name: string; currency: string }[];
  categories: { id: number; name: string }[];
}

const KEY = 'daftar.owner';

export function rememberOwner(owner: DeviceOwner): void {
  localStorage.setItem(KEY, JSON.stringify(owner));
}

export function forgetOwner(): void {
  localStorage.removeItem(KEY);
}

export function recallOwner(): DeviceOwner | null {
  return JSON.parse(localStorage.getItem(KEY) ?? 'null');
}
