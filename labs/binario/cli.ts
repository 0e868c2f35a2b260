import { runCommand } from './given/cli/run-command.ts';
import * as engine from './src/index.ts';

await runCommand(engine);
