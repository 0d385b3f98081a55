import { serveMcp } from '@/lib/api/mcp';
import { route } from '@/lib/http/route';

// Every MCP message is a POST, so a read token is let in, and is then offered the read tools only.
export const POST = route({ accept: 'token', scope: 'read' }, (context) => serveMcp(context.request, context));
