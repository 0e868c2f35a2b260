// Students see the finished game as what the reference drew, which holds none of its code.
import { Grader } from '../grader/grading/grader.ts';
import { labFiles } from '../grader/node/lab-files.ts';
import { recordReplay } from '../grader/replay/record-replay.ts';
import type { Replay } from '../grader/replay/replay.ts';
import { currentTrial, type Move } from '../grader/rubric/trial.ts';
import { DEFAULT_STEPS } from '../grader/sandbox/protocol.ts';
import { RECORDING } from '../project/assignment.ts';
import { hasGame, type Lab } from '../project/lab.ts';
import { DEFAULT_SEED } from '../project/seed.ts';
import type { ProjectFiles } from '../project/tool-files.ts';

/** Half a minute of a game, at fifteen frames a second. */
const MAX_STEPS = 1800;
const STEPS_PER_FRAME = 4;
/** A game of fewer shows too little. */
const MIN_STEPS = 180;

/** A lesson needs none, since its solution is handed out. */
export async function recordingFile(lab: Lab): Promise<ProjectFiles> {
  const recording = hasGame(lab) && !lab.lesson && (await record(await Grader.for(lab)));
  const path = `labs/${lab.id}/${RECORDING}`;
  return new Map(recording ? [[path, Buffer.from(JSON.stringify(recording))]] : []);
}

/** It is of the last public line that really plays, since a rubric ends with the whole game. */
async function record(grader: Grader): Promise<Replay | undefined> {
  const files = labFiles(grader.lab);
  for (const line of grader.rubric.lines.toReversed()) {
    if (line.isManual || line.isPrivate) continue;
    const tests: Move[][] = [];
    const onTest = (): unknown => tests.push(currentTrial().moves);
    await grader.grade(files, { seed: DEFAULT_SEED, only: [line.id], onTest });
    const [moves] = tests
      .flatMap(gamesIn)
      .filter((game) => stepsIn(game) >= MIN_STEPS && inputsIn(game) > 0)
      .toSorted((a, b) => inputsIn(b) - inputsIn(a));
    if (!moves) continue;

    const subject = await grader.subjectOf(files, DEFAULT_SEED);
    const connection = await subject.connect((line.steps ?? DEFAULT_STEPS) + 10 * DEFAULT_STEPS);
    const frames = stepsIn(moves) / STEPS_PER_FRAME;
    const replay = recordReplay({ kind: 'assertion', moves }, frames, connection, (work) => subject.guard(work));
    const moments = replay.moments.filter(({ ms }, at, all) => ms !== all[at + 1]?.ms);
    return { ...replay, moments: moments.map((moment) => ({ ...moment, input: undefined })) };
  }
  return undefined;
}

/** The beginning of each of a test's games, as if it were the only one. */
function gamesIn(moves: readonly Move[]): Move[][] {
  return [...new Set(moves.map(({ game }) => game))].map((number) => {
    let left = MAX_STEPS;
    return moves.flatMap((move): Move[] => {
      if (move.game !== number || left === 0) return [];
      if (!('steps' in move)) return [{ ...move, game: 0 }];
      const steps = Math.min(left, move.steps);
      left -= steps;
      return [{ game: 0, steps }];
    });
  });
}

function stepsIn(moves: readonly Move[]): number {
  return moves.reduce((sum, move) => sum + ('steps' in move ? move.steps : 0), 0);
}

function inputsIn(moves: readonly Move[]): number {
  return moves.filter((move) => 'input' in move).length;
}
