/**
 * The title of a test in which a second user tries to reach the first user's data. Name each route as
 * `'PATCH /api/v1/transactions/[id]'` and each server action as `'folder/exportName'`, in string literals:
 * tests/second-user.test.ts reads them, and fails when a route or action is named by no test.
 */
export function secondUser(...entryPoints: [string, ...string[]]): string {
  return `a second user reaches nothing of the first through ${entryPoints.join(', ')}`;
}
