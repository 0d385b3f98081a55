import { Refused } from '@/app/_ui/request';
import type { Failure } from './turn';

export function failureOf(error: unknown): Failure {
  if (error instanceof Refused)
    return { code: error.status === 401 ? 'SIGNED_OUT' : 'REFUSED', message: error.message };
  return { code: error instanceof DOMException && error.name === 'TimeoutError' ? 'TIMEOUT' : 'DISCONNECTED' };
}
