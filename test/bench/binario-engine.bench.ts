// Binario's generator beside Simon Tatham's Unruly, which is written in C. The two take turns, so
// that both meet the same load. Unruly's time leaves out starting it; ours leaves out a warm-up, and
// the first call of a new process is given by itself. Both sides' times include writing the id.
import { execFileSync } from 'node:child_process';
import { puzzleFromId, puzzleToId } from '../../labs/binario/given/formats/unruly-id.ts';
import { describeRequest } from '../../labs/binario/contract.ts';
import { generate, nextStep } from '../../labs/binario/src/index.ts';
import { request, RULE_SETS } from '../labs/binario/engine/puzzles.ts';
import { NO_UNRULY, unrulyIds, unrulySolves } from '../labs/binario/engine/unruly.ts';
import { ROOT } from '../support/arcade.ts';
import { median } from './statistics.ts';

const ROUNDS = 5;
/** How many puzzles each side makes in a round. */
const RACES = [
  { side: 10, theirs: 400, ours: 4000, atLeast: 10 },
  { side: 14, theirs: 100, ours: 2000, atLeast: 20 },
  { side: 30, theirs: 1, ours: 100, atLeast: 500 },
];
const SOLVED_BY_UNRULY = 40;

export function measure(report) {
  if (NO_UNRULY) throw new Error(NO_UNRULY);
  for (const race of RACES) raceUnruly(race, report);
  timeOtherKinds(report);
  timeFirstCalls(report);
}

function raceUnruly({ side, theirs, ours, atLeast }, report) {
  const startMs = median(times(9, () => timed(() => unrulyIds(6, 1, 1)).ms));
  const ourIds = (round) =>
    times(ours, (index) =>
      puzzleToId(generate(request(side, { seed: round * ours + index })).puzzle),
    );
  ourIds(ROUNDS);
  const rounds = times(ROUNDS, (round) => ({
    unruly: timed(() => unrulyIds(side, theirs, round + 1)),
    binario: timed(() => ourIds(round)),
  }));

  const size = `${side} x ${side}`;
  const theirMs = mean(rounds.map(({ unruly }) => (unruly.ms - startMs) / theirs));
  const ourMs = mean(rounds.map(({ binario }) => binario.ms / ours));
  report({
    name: `${size} normal, times as fast as Unruly`,
    value: theirMs / ourMs,
    atLeast,
    detail: `a puzzle: ${figure(ourMs)} ms (mean of ${ROUNDS * ours}), Unruly ${figure(theirMs)} ms (${ROUNDS * theirs})`,
  });

  const ids = rounds.flatMap(({ binario }) => binario.result);
  const ourShare = cluePercent(ids);
  const theirShare = cluePercent(rounds.flatMap(({ unruly }) => unruly.result));
  report({
    name: `${size} share of clues, above Unruly's`,
    value: ourShare - theirShare,
    unit: 'points',
    atMost: 0.5,
    detail: `${figure(ourShare)}%, Unruly ${figure(theirShare)}%`,
  });
  report({
    name: `${size} puzzles that Unruly solves, of ${SOLVED_BY_UNRULY}`,
    value: ids.slice(0, SOLVED_BY_UNRULY).filter(unrulySolves).length,
    atLeast: SOLVED_BY_UNRULY,
  });
}

function timeOtherKinds(report) {
  const kinds = [
    ...[10, 14, 20, 30].map((side) => request(side, { difficulty: 'hard' })),
    ...RULE_SETS.slice(1).map((variants) => request(14, { variants })),
    ...['T', 'L', 'ring'].map((shape) => request(14, { shape })),
    request(20, { variants: RULE_SETS.at(-1) }),
    request(30, { variants: RULE_SETS.at(-1) }),
    request(30, { variants: RULE_SETS.at(-1), difficulty: 'hard' }),
  ];
  const slowest = kinds.map((kind) => {
    const runs = times(kind.width < 20 ? 100 : 20, (seed) =>
      timed(() => generate({ ...kind, seed })),
    );
    const ms = runs.map((run) => run.ms);
    const refused = runs.filter((run) => run.result.refusal).length;
    const detail = `median of ${runs.length}; slowest ${figure(Math.max(...ms))} ms; ${refused} refused`;
    report({ name: describeRequest(kind), value: median(ms), unit: 'ms', detail });
    return Math.max(...ms);
  });
  report({ name: 'slowest puzzle of all these', value: Math.max(...slowest), unit: 'ms' });

  const impossible = [
    request(8, { variants: ['wrapped'], difficulty: 'hard' }),
    request(8, { height: 30, variants: ['diagonals', 'unique'] }),
    request(12, { height: 30, variants: RULE_SETS.at(-1) }),
  ];
  const refusalMs = Math.max(...impossible.map((kind) => timed(() => generate(kind)).ms));
  report({ name: 'slowest refusal', value: refusalMs, unit: 'ms', atMost: 2000 });

  report({ name: 'slowest step of a hard 20 x 20', value: slowestStepMs(), unit: 'ms' });
}

function slowestStepMs() {
  const { puzzle } = generate(request(20, { difficulty: 'hard' }));
  let slowest = 0;
  for (let step = nextStep(puzzle); step; step = nextStep(puzzle)) {
    slowest = Math.max(slowest, median(times(3, () => timed(() => nextStep(puzzle)).ms)));
    puzzle.board[step.position.row][step.position.column] = step.mark;
  }
  return slowest;
}

function timeFirstCalls(report) {
  for (const { side } of RACES) {
    const script = `
      import { generate } from './labs/binario/src/index.ts';
      const start = performance.now();
      generate(${JSON.stringify(request(side))});
      console.log(String(performance.now() - start));`;
    const flags = ['--import=tsx', '--input-type=module', '--eval', script];
    const ms = times(3, () => Number(execFileSync(process.execPath, flags, { cwd: ROOT })));
    report({ name: `first call of a process, ${side} x ${side}`, value: median(ms), unit: 'ms' });
  }
}

function cluePercent(ids) {
  const shareOf = (cells) => cells.filter((cell) => cell !== '.').length / cells.length;
  return 100 * mean(ids.map((id) => shareOf(puzzleFromId(id).board.flat())));
}

function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const figure = (value) => Number(value.toPrecision(3));
