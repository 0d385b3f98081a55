import { resetPassword } from '@/lib/auth/change-password';
import { SetupError } from '@/lib/config/setup-error';
import type { CommandLine } from '../cli/command-line';

export async function run({ positionals: [email = ''], values }: CommandLine): Promise<void> {
  const reset = await resetPassword(email, { keepTwoFactor: !values['no-two-factor'] });
  if (!reset) throw new SetupError(`No account has the email ${email}.`);

  console.log(`New password for ${email}: ${reset.password}`);
  console.log('Its sessions, access tokens, invitations and single sign-on connection have been removed.');
  if (reset.needsCode) console.log('It still needs a two-factor code. If that is lost too, add --no-two-factor.');
  if (reset.suspended) console.log('It is suspended, and cannot sign in until an admin restores it.');
}
