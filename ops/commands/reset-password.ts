import { resetPassword } from '@/lib/auth/change-password';
import { SetupError } from '@/lib/config/setup-error';

const NO_TWO_FACTOR = '--no-two-factor';

export async function run(args: string[]): Promise<void> {
  const [email, ...extra] = args.filter((argument) => argument !== NO_TWO_FACTOR);
  if (!email || email.startsWith('--') || extra.length > 0) {
    throw new SetupError(`Usage: daftar reset-password EMAIL [${NO_TWO_FACTOR}]`);
  }
  const reset = await resetPassword(email, { keepTwoFactor: !args.includes(NO_TWO_FACTOR) });
  if (!reset) throw new SetupError(`No account has the email ${email}.`);

  console.log(`New password for ${email}: ${reset.password}`);
  console.log('Its sessions, access tokens, invitations and single sign-on connection have been removed.');
  if (reset.needsCode) console.log(`It still needs a two-factor code. If that is lost too, add ${NO_TWO_FACTOR}.`);
  if (reset.suspended) console.log('It is suspended, and cannot sign in until an admin restores it.');
}
