/** The Command pattern: a change as an object, which can be kept, taken back and made again. */
export interface Command {
  apply(): void;
  revert(): void;
}
