import { serveJobs } from './given/solution/jobs.ts';
import { generate, hintFor, solve } from './src/index.ts';

serveJobs({ generate, solve, hintFor });
