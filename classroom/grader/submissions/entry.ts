/** A file in a folder or a zip. Nothing is read until it is wanted. */
export interface Entry {
  /** With forward slashes. A folder or a link ends in one, and has no contents of its own. */
  readonly path: string;
  size(): number;
  read(): Promise<Uint8Array>;
}

/** Something about one submission stops it from being read. The rest of a class is not affected. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable';
}
