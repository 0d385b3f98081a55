import { test as appTest } from './app';
import { type HttpUser, signUp } from './http-user';
import { signInPage } from './page-user';

export { expect, NO_MODEL } from './app';

interface UserFixtures {
  /** Sign-up fields for `user`: `test.use({ profile: { locale: 'fa', currency: 'IRT' } })`. */
  profile: Record<string, string>;
  /** Makes a signed-in member who leaves the browser alone, such as a second user. */
  newUser: (fields?: Record<string, string>) => Promise<HttpUser>;
  /** A new member, with a `fetch` that sends their cookie. It starts no browser. */
  user: HttpUser;
  /** The same member, with `page` signed in as them. */
  pageUser: HttpUser;
}

export const test = appTest.extend<UserFixtures, { admin: HttpUser }>({
  profile: [{}, { option: true }],
  admin: [({ app }, use) => signUp(app.url, { name: 'Test admin' }).then(use), { scope: 'worker' }],
  // The admin is made first, so that nobody else becomes one by being the instance's first account.
  newUser: ({ app, admin: _first }, use) => use((fields) => signUp(app.url, fields)),
  user: ({ newUser, profile }, use) => newUser(profile).then(use),
  pageUser: ({ app, page, user }, use) => signInPage(page, app.url, user).then(() => use(user)),
});
