/** The change that a service's or a tool's result made. A read, a refusal and a held write made none. */
export function changeIdOf({ data }: { data?: unknown }): number | undefined {
  return (data as { change_id?: number | null } | null | undefined)?.change_id ?? undefined;
}
