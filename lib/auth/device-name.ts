// In the order to try them, since each browser also claims to be those after it.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR\//,
  Samsung: /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** Enough for someone to recognise their own devices, such as `Safari · iPhone`. Empty if it is no known browser. */
export function deviceName(userAgent: string): string {
  const names = [BROWSERS, SYSTEMS].map((known) => Object.entries(known).find(([, mark]) => mark.test(userAgent))?.[0]);
  return names.filter(Boolean).join(' · ');
}
