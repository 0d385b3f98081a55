import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

/** `process.loadEnvFile` would take a byte order mark for part of the first name, and so lose that setting.
 * @param {string} file @returns {string} */
function textOf(file) {
  const bytes = readFileSync(file);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    console.error(`${file} is not UTF-8 text. Save it again in that encoding.`);
    process.exit(1);
  }
}

/** Adds the settings in this folder's files to the environment. Whichever comes first wins.
 * @returns {void} */
export function loadEnvFiles() {
  for (const file of ['.env.local', '.env'].filter(existsSync)) {
    for (const [name, value] of Object.entries(parseEnv(textOf(file)))) process.env[name] ??= value;
  }
}
