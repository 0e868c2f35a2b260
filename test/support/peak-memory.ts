import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';

const SAMPLE_MS = 50;

/** Runs a program, and gives the most memory that it and its children held at once. Linux only. */
export async function runMeasured(file, args, options = {}) {
  const start = performance.now();
  const child = spawn(file, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  let [stderr, megabytes] = ['', 0];
  child.stderr.on('data', (text) => (stderr += text));
  const timer = setInterval(() => (megabytes = Math.max(megabytes, heldBy(child.pid))), SAMPLE_MS);
  const [status] = await once(child, 'close');
  clearInterval(timer);
  return { status, stderr, megabytes, seconds: (performance.now() - start) / 1000 };
}

function heldBy(pid) {
  try {
    const own = Number(
      /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0,
    );
    return readdirSync(`/proc/${pid}/task`)
      .flatMap(
        (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
      )
      .reduce((total, child) => total + heldBy(child), own / 1024);
  } catch {
    // It ended while it was being looked at.
    return 0;
  }
}
