const BAR_WIDTH = 24;
const STEPS_IN_A_LOG = 10;

/** Shows on standard error how far a run has got: a bar in a terminal, and a few lines in a log. */
export function progressOf(total: number): (done: number) => void {
  const { stderr } = process;
  const shareOf = (done: number, parts: number): number => Math.floor((parts * done) / total);
  return (done) => {
    const text = `Graded ${done} of ${total}`;
    if (stderr.isTTY) {
      const bar = '#'.repeat(shareOf(done, BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
      stderr.write(`\r[${bar}] ${text}${done === total ? '\n' : ''}`);
    } else if (shareOf(done, STEPS_IN_A_LOG) > shareOf(done - 1, STEPS_IN_A_LOG)) {
      stderr.write(`${text}\n`);
    }
  };
}
