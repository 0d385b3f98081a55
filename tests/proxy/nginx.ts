import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { freePort } from '@/tests/support/free-port';

/** Real nginx with the shipped file. Only what an operator would fill in is changed: ports and the certificate. */
export async function startNginx(appUrl: string): Promise<{ url: string; stop(): Promise<void> }> {
  const folder = mkdtempSync(`${tmpdir()}/daftar-nginx-`);
  const port = await freePort();
  const certificate = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', certificate.split(' '), { cwd: folder, stdio: 'ignore' });
  const site = readFileSync('ops/deploy/nginx.conf', 'utf8')
    .replace('127.0.0.1:3000', new URL(appUrl).host)
    .replace('listen 80', `listen 127.0.0.1:${await freePort()}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/letsencrypt/live/money.example.com', folder);
  const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`);
  // Debian's own nginx.conf turns gzip on.
  const main = `daemon off; pid ${folder}/pid; events {} http { access_log off; gzip on; ${spools.join(' ')}\n${site}}`;
  writeFileSync(`${folder}/nginx.conf`, main);

  const nginx = spawn('nginx', ['-e', 'stderr', '-p', folder, '-c', 'nginx.conf'], { stdio: 'inherit' });
  await once(nginx, 'spawn');
  const closed = once(nginx, 'close');
  return {
    url: `https://127.0.0.1:${port}`,
    async stop() {
      nginx.kill();
      await closed;
      rmSync(folder, { recursive: true });
    },
  };
}
