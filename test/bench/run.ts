// Runs each *.bench.ts here, or those whose names hold a given word: `npm run bench -- uml`.
// A benchmark exports `measure(report)`, and calls `report({ name, value, unit, atMost, atLeast,
// detail })` for each figure. `detail` gives the raw numbers of both sides.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const words = process.argv.slice(2);
const files = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.bench.ts'))
  .filter((file) => words.length === 0 || words.some((word) => file.includes(word)));
if (files.length === 0) {
  console.error(`No benchmark's name holds: ${words.join(', ')}`);
  process.exit(2);
}

let hasMissed = false;

function report({ name, value, unit = '', atMost, atLeast, detail }) {
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const target = [
    atMost !== undefined && `at most ${atMost}`,
    atLeast !== undefined && `at least ${atLeast}`,
  ].find(Boolean);
  const verdict = target ? ` (${target}: ${met ? 'met' : 'MISSED'})` : '';
  console.log(`  ${name}: ${Number(value.toPrecision(3))} ${unit}`.trimEnd() + verdict);
  if (detail) console.log(`      ${detail}`);
  hasMissed ||= !met;
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
for (const file of files) {
  console.log(`\n${file.replace('.bench.ts', '')}`);
  const { measure } = await import(`./${file}`);
  await measure(report);
}
// Not sooner, since a command that a benchmark runs in this process takes it as its own status.
if (hasMissed) process.exitCode = 1;
