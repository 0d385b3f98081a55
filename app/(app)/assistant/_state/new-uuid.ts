/** `crypto.randomUUID` is missing on plain HTTP, as when a phone opens Daftar on the home network. */
export function newUuid(): string {
  const random = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, (_x, index) => ((random[index] ?? 0) % 16).toString(16));
}
