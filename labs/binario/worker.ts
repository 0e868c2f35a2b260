import { serveJobs } from './given/solution/jobs.ts';
import { generate, solve } from './src/index.ts';

serveJobs({ generate, solve });
