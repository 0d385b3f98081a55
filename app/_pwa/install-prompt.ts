/** Chromium's `beforeinstallprompt`, which TypeScript's DOM types lack. */
interface InstallPrompt extends Event {
  prompt: () => Promise<unknown>;
}

let offered: InstallPrompt | undefined;

/** The browser offers once for each page load, perhaps long before the hint is on screen, so the frame listens too. */
export function watchInstallPrompt(onOffer?: () => void): () => void {
  const keep = (event: Event): void => {
    offered = event as InstallPrompt;
    onOffer?.();
  };
  window.addEventListener('beforeinstallprompt', keep);
  return () => window.removeEventListener('beforeinstallprompt', keep);
}

export function installPrompt(): InstallPrompt | undefined {
  return offered;
}
