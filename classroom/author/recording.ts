// Students see the finished game as what the reference drew, which holds none of its code.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { STEP_MS } from '#framework';
import { Grader } from '../grader/grading/grader.ts';
import { labFiles } from '../grader/node/lab-files.ts';
import { MAX_GAMES, recordReplay } from '../grader/replay/record-replay.ts';
import type { Replay } from '../grader/replay/replay.ts';
import { currentTrial, type Move } from '../grader/rubric/trial.ts';
import { DEFAULT_STEPS } from '../grader/sandbox/protocol.ts';
import type { Files } from '../grader/submissions/files.ts';
import { RECORDING } from '../project/assignment.ts';
import { hasGame, type Lab } from '../project/lab.ts';
import { DEFAULT_SEED } from '../project/seed.ts';
import type { ProjectFiles } from '../project/tool-files.ts';

/** Ten seconds of each game, at fifteen frames a second. */
const MAX_STEPS = 600;
const STEPS_PER_FRAME = 4;
/** A game of fewer shows too little. */
const MIN_STEPS = 180;

/** A lab may bring one of its own. A lesson needs none, since its solution is handed out. */
export async function recordingFile(lab: Lab): Promise<ProjectFiles> {
  const [path, own] = [`labs/${lab.id}/${RECORDING}`, join(lab.folder, RECORDING)];
  if (existsSync(own)) return new Map([[path, readFileSync(own)]]);
  const recording = hasGame(lab) && !lab.lesson && (await record(await Grader.for(lab)));
  return new Map(recording ? [[path, Buffer.from(JSON.stringify(recording))]] : []);
}

async function record(grader: Grader): Promise<Replay | undefined> {
  const files = labFiles(grader.lab);
  const scenes = await scenesOf(grader, files);
  if (scenes.length === 0) return undefined;
  const moves = scenes.flatMap((scene, game) => scene.map((move) => ({ ...move, game })));
  const subject = await grader.subjectOf(files, DEFAULT_SEED);
  const connection = await subject.connect(10 * DEFAULT_STEPS);
  const frames = stepsIn(moves) / STEPS_PER_FRAME;
  const replay = recordReplay({ kind: 'assertion', moves }, frames, connection, subject);
  // The scenes follow one another on one screen.
  const moments = replay.moments.map(({ game, ms, size, marks, controls }) => {
    const start = Math.round(stepsIn(scenes.slice(0, game).flat()) * STEP_MS);
    return { game: 0, ms: start + ms, size, marks, controls };
  });
  return { ...replay, moments: moments.filter(({ ms }, at) => ms !== moments[at + 1]?.ms) };
}

/** The busiest game of each of the last public lines that really play. They ask the most. */
async function scenesOf(grader: Grader, files: Files): Promise<Move[][]> {
  const scenes: Move[][] = [];
  for (const { id, isManual, isPrivate } of grader.rubric.lines.toReversed()) {
    if (isManual || isPrivate || scenes.length === MAX_GAMES) continue;
    const tests: Move[][] = [];
    const onTest = (): unknown => tests.push(currentTrial().moves);
    await grader.grade(files, { seed: DEFAULT_SEED, only: [id], onTest });
    const [busiest] = tests
      .flatMap(gamesIn)
      .filter((game) => stepsIn(game) >= MIN_STEPS && inputsIn(game) > 0)
      .toSorted((a, b) => inputsIn(b) - inputsIn(a));
    if (busiest) scenes.unshift(busiest);
  }
  return scenes;
}

/** The beginning of each of a test's games. */
function gamesIn(moves: readonly Move[]): Move[][] {
  return [...new Set(moves.map(({ game }) => game))].map((number) => {
    let left = MAX_STEPS;
    return moves.flatMap((move): Move[] => {
      if (move.game !== number || left === 0) return [];
      if (!('steps' in move)) return [move];
      const steps = Math.min(left, move.steps);
      left -= steps;
      return [{ ...move, steps }];
    });
  });
}

function stepsIn(moves: readonly Move[]): number {
  return moves.reduce((sum, move) => sum + ('steps' in move ? move.steps : 0), 0);
}

function inputsIn(moves: readonly Move[]): number {
  return moves.filter((move) => 'input' in move).length;
}
