import { config } from '@/lib/config/config';
import { isSetupError } from '@/lib/config/setup-error';

try {
  config();
} catch (error) {
  if (!isSetupError(error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
