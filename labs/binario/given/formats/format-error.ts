/** Text that is not a puzzle. The message is for whoever typed it, and begins in lower case. */
export class FormatError extends Error {
  override readonly name = 'FormatError';

  constructor(
    message: string,
    /** The line of the file, if one row is to blame. */
    readonly line?: number,
  ) {
    super(message);
  }
}
