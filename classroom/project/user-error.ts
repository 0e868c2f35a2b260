/** A mistake in what the user asked for. The command prints its message alone, and exits with 2. */
export class UserError extends Error {
  override readonly name = 'UserError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
