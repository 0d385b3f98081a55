import { resetPassword } from '@/lib/auth/change-password';
import { SetupError } from '@/lib/config/setup-error';
import { readArguments } from '../cli/command-line';

const NO_TWO_FACTOR = '--no-two-factor';

export async function run(args: string[]): Promise<void> {
  const usage = { text: `reset-password EMAIL [${NO_TWO_FACTOR}]`, flag: NO_TWO_FACTOR, words: [1] };
  const { word: email, hasFlag } = readArguments(args, usage);
  const reset = await resetPassword(email, { keepTwoFactor: !hasFlag });
  if (!reset) throw new SetupError(`No account has the email ${email}.`);

  console.log(`New password for ${email}: ${reset.password}`);
  console.log('Its sessions, access tokens, invitations and single sign-on connection have been removed.');
  if (reset.needsCode) console.log(`It still needs a two-factor code. If that is lost too, add ${NO_TWO_FACTOR}.`);
  if (reset.suspended) console.log('It is suspended, and cannot sign in until an admin restores it.');
}
