/** The server answered, and the answer was no. */
export class Refused extends Error {
  constructor(
    message: string,
    /** Absent when the refusal came inside a stream. */
    readonly status?: number,
  ) {
    super(message);
  }
}

type Call = RequestInit & { json?: unknown };

/** A `fetch` that throws `Refused` with the server's own words. A proxy's error page is a lost connection. */
export async function request(path: string, { json, ...init }: Call = {}): Promise<Response> {
  const body =
    json === undefined ? {} : { body: JSON.stringify(json), headers: { 'Content-Type': 'application/json' } };
  const response = await fetch(path, { ...init, ...body });
  if (response.ok) return response;
  const { error }: { error: { message: string } } = await response.json();
  throw new Refused(error.message, response.status);
}

export async function requestJson<Body>(path: string, call?: Call): Promise<Body> {
  return (await request(path, call)).json();
}
