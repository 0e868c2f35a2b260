import { ROOT } from './arcade.ts';

const load = (path) => import(new URL(`../../${path}`, import.meta.url).href);

/** Gives a function that runs each piece of work when the one before it has ended. */
function inTurn() {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => (last = last.then(work, work));
}

/** The compiled tool, whose pool grades in this thread, where the sandbox has already started. */
async function loadTool() {
  await load('bin/ready.js');
  const { LocalAssessor } = await load('build/classroom/instructor/class-run/assessor.js');
  const { WorkerPool } = await load('build/classroom/instructor/class-run/worker-pool.js');
  const nextJob = inTurn();
  WorkerPool.prototype.assess = function (job) {
    return nextJob(() => (this.local ??= new LocalAssessor()).assess(job));
  };
  return load('build/classroom/cli/run-command.js');
}

let tool;
const nextCommand = inTurn();

/**
 * As `arcade()`, but in this process, which saves the seconds that a start takes. It is for a
 * command that ends by itself, in a test that is not about its process or its threads.
 */
export function arcadeHere(args, { cwd = ROOT } = {}) {
  return nextCommand(async () => {
    const { runCommand } = await (tool ??= loadTool());
    const printed = { stdout: '', stderr: '' };
    const streams = Object.keys(printed).map((name) => {
      const { write, isTTY } = process[name];
      Object.assign(process[name], { write: (text) => !!(printed[name] += text), isTTY: false });
      return [process[name], { write, isTTY }];
    });
    const before = process.cwd();
    try {
      process.chdir(cwd);
      await runCommand(args);
      return { status: process.exitCode ?? 0, ...printed };
    } finally {
      process.chdir(before);
      process.exitCode = undefined;
      for (const [stream, own] of streams) Object.assign(stream, own);
    }
  });
}
