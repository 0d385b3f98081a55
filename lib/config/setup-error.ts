/** A fault in the installation that its operator can mend. The message is printed alone, without a stack. */
export class SetupError extends Error {
  override name = 'SetupError';
}

/** Goes by name, since each route bundle has its own copy of the class. */
export function isSetupError(error: unknown): error is SetupError {
  return error instanceof Error && error.name === 'SetupError';
}
