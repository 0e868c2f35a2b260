/** Stands in for code that is missing. The game shows this message, and carries on without it. */
export function unwritten(name: string): never {
  throw new Error(
    `${name}() is still to be written. Find it in src/, and put your code in place of unwritten().`,
  );
}
