export interface Toast {
  message: string;
  changeId?: number;
  failed?: boolean;
}

export const toastEvent = 'daftar:toast';

declare global {
  interface WindowEventMap {
    [toastEvent]: CustomEvent<Toast>;
  }
}

export function toast(detail: Toast): void {
  window.dispatchEvent(new CustomEvent(toastEvent, { detail }));
}
