import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { SetupError } from '@/lib/config/setup-error';

export async function listen(host: string, port: number, handle: RequestListener): Promise<Server> {
  // Longer than a proxy keeps an idle connection, so that it never sends on one that we are closing.
  const server = createServer({ keepAliveTimeout: 75_000 }, handle);
  await once(server.listen(port, host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === 'EADDRINUSE' ? 'another program is using that port' : cause.message;
    throw new SetupError(`Cannot listen on ${host}:${port} (HOST and PORT): ${reason}.`, { cause });
  });
  return server;
}
