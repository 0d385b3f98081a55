'use client';

import { useEffect } from 'react';
import { forgetOwner } from './device-owner';

/** For the signed-out pages: however a session ended, the offline page stops acting for its user. */
export function ForgetOwner(): null {
  useEffect(forgetOwner, []);
  return null;
}
