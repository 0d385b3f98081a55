import type { Page } from '@playwright/test';
import { type HttpUser, signUp } from './http-user';

export async function signInPage(page: Page, url: string, { cookie }: Pick<HttpUser, 'cookie'>): Promise<void> {
  const [name = '', value = ''] = cookie.split('=');
  await page.context().addCookies([{ name, value, url, httpOnly: true, sameSite: 'Lax' }]);
}

/** Signs the page's browser in as a new user, without visiting any page. */
export async function signUpPage(page: Page, url: string, fields: object = {}): Promise<HttpUser> {
  const user = await signUp(url, fields);
  await signInPage(page, url, user);
  return user;
}
