/** What an element that scrolls needs so that a keyboard can scroll it in every browser. */
export function scrolls(label: string): { role: 'group'; tabIndex: 0; 'aria-label': string } {
  return { role: 'group', tabIndex: 0, 'aria-label': label };
}
