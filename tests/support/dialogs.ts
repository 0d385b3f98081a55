import { expect, type Page } from '@playwright/test';

/** Fills the open dialog's fields by their labels, then presses one of its buttons. */
export async function submitDialog(page: Page, fields: Record<string, string>, button = 'Save'): Promise<void> {
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label, { exact: true });
    const isSelect = await field.evaluate((element) => element.tagName === 'SELECT');
    await (isSelect ? field.selectOption(value) : field.fill(value));
  }
  await dialog.getByRole('button', { name: button, exact: true }).click();
}

/** Opens a dialog by its button, submits it, and waits for it to close. */
export async function completeDialog(
  page: Page,
  opener: string,
  fields: Record<string, string>,
  button?: string,
): Promise<void> {
  await page.getByRole('button', { name: opener, exact: true }).click();
  await submitDialog(page, fields, button);
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Presses Undo on the toast that says `said`. */
export async function undoToast(page: Page, said: string | RegExp): Promise<void> {
  await page.getByRole('status').filter({ hasText: said }).getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('status').filter({ hasText: 'Undone' })).toBeVisible();
}
