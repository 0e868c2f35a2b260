import { runCommand } from './run-command.ts';

// A reader such as `head` may leave early. The work is still finished, and the exit code is true.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

await runCommand(process.argv.slice(2));
