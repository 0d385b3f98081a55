export interface Download {
  /** ASCII, and never from the user. */
  name: string;
  type: string;
  chunks: AsyncIterator<Uint8Array> | Iterator<Uint8Array>;
}

/** Makes each chunk only when the client has taken the one before. */
export function downloadResponse({ name, type, chunks }: Download): Response {
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
  return new Response(body, {
    headers: { 'Content-Type': type, 'Content-Disposition': `attachment; filename="${name}"` },
  });
}
