// Read from /proc, so the rows that use these need Linux.
import { readFileSync } from 'node:fs';

/** Resident memory in MB: now, or the most that the process has held. */
export function memoryOf(pid: number, when: 'now' | 'peak' = 'now'): number {
  const field = when === 'now' ? /VmRSS:\s*(\d+)/ : /VmHWM:\s*(\d+)/;
  return (Number(field.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6;
}

/** User and system CPU time of all threads so far, in milliseconds, to the nearest 10. */
export function cpuTimeOf(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .replace(/^.*\) /, '')
    .split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10;
}
