/** Runs work under a signal that follows `stop` or, once the time is up, gives the reason `TIMEOUT`. */
export async function withDeadline<Result>(
  milliseconds: number,
  stop: AbortSignal[],
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort('TIMEOUT'), milliseconds);
  try {
    return await work(AbortSignal.any([...stop, deadline.signal]));
  } finally {
    clearTimeout(timer);
    deadline.abort('CANCELLED');
  }
}
