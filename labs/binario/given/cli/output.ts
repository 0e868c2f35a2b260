import { pipeline } from 'node:stream/promises';

/** Prints each piece as it is made, and stops when the reader does, as `head` will. */
export async function print(pieces: Iterable<string>): Promise<void> {
  try {
    await pipeline(pieces, process.stdout, { end: false });
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'EPIPE')) throw error;
  }
}

export function complain(message: string): void {
  console.error(message);
  process.exitCode = 1;
}
