import { expect } from 'chai';
import { z } from '#rubric';
import {
  BLANK,
  DIFFICULTIES,
  MARKS,
  TECHNIQUES,
  type Difficulty,
  type Puzzle,
  type Step,
  type TechniqueName,
} from '../contract.ts';
import { call, DIRECTION, MARK, POSITION } from './driver.ts';
import { cellAt, inEveryWay, inTwoWays, shown, withCell } from './picture.ts';
import { follows, isOnLine } from './referee.ts';

export const STEP = z.object({
  position: POSITION,
  mark: MARK,
  technique: z.enum(Object.keys(TECHNIQUES) as TechniqueName[]),
  direction: DIRECTION,
  because: z.array(POSITION),
  run: z.catch(z.optional(z.array(POSITION)), undefined),
});

/** How many cells these techniques rest on. */
const GROUNDS: Partial<Record<TechniqueName, number>> = { pair: 2, gap: 2, diagonal: 3 };

/** However the picture is turned, there is a sound step, and it has this technique. */
export function expectTechnique(technique: TechniqueName, picture: Puzzle): void {
  for (const puzzle of (technique === 'completions' ? inTwoWays : inEveryWay)(picture)) {
    const step = soundStep(puzzle);
    expect(step?.technique ?? null, `${shown(puzzle)}the step has the wrong technique`).to.equal(
      technique,
    );
  }
}

export function expectNoStep(picture: Puzzle): void {
  for (const puzzle of inTwoWays(picture)) {
    expect(
      call('nextStep', z.nullable(STEP), puzzle),
      `${shown(puzzle)}no technique finds a mark`,
    ).to.equal(null);
  }
}

/** Steps of at most this difficulty lead all the way to the solution. */
export function expectWalk(difficulty: Difficulty, picture: Puzzle): void {
  const allowed = DIFFICULTIES.slice(0, DIFFICULTIES.indexOf(difficulty) + 1);
  for (let puzzle of inTwoWays(picture)) {
    for (let step = soundStep(puzzle); step; step = soundStep(puzzle)) {
      expect(
        TECHNIQUES[step.technique],
        `${shown(puzzle)}there is an easier step than '${step.technique}'`,
      ).to.be.oneOf(allowed);
      puzzle = { ...puzzle, board: withCell(puzzle.board, step.position, step.mark) };
    }
    expect(
      puzzle.board.flat().includes(BLANK) ? null : 'a step',
      `${shown(puzzle)}nextStep gave up before the puzzle was solved`,
    ).to.equal('a step');
  }
}

export function expectSound(step: Step, puzzle: Puzzle): void {
  const { position, mark, technique, direction, because, run } = step;
  const subject = `${shown(puzzle)}the '${technique}' step to ${mark} in row ${position.row}, column ${position.column}`;
  expect(cellAt(puzzle.board, position), `${subject} should fill a blank`).to.equal(BLANK);
  for (const at of because) {
    expect(cellAt(puzzle.board, at), `${subject} should rest on marked cells only`).to.be.oneOf(
      MARKS,
    );
    expect(
      technique === 'twin' || isOnLine(at, step),
      `${subject} should rest on cells of its own ${direction}`,
    ).to.equal(true);
  }
  expect(because.length, `${subject} rests on the wrong number of cells`).to.equal(
    GROUNDS[technique] ?? because.length,
  );
  expect(
    follows(step, puzzle),
    `${subject} should follow from the cells in 'because', along its ${direction}`,
  ).to.equal(true);
  if (technique !== 'last-mark') return;
  const along = direction === 'row' ? 'column' : 'row';
  const places = (run ?? [])
    .filter((at) => isOnLine(at, step) && [BLANK, mark].includes(cellAt(puzzle.board, at) ?? ''))
    .map((at) => at[along])
    .toSorted((a, b) => a - b);
  const [first = 0] = places;
  expect(
    run?.length === 3 &&
      String(places) === String([first, first + 1, first + 2]) &&
      !places.includes(position[along]),
    `${subject} should give, as 'run', three other cells in a run of its line that lack the other mark`,
  ).to.equal(true);
}

function soundStep(puzzle: Puzzle): Step | null {
  const step = call('nextStep', z.nullable(STEP), puzzle);
  if (step) expectSound(step, puzzle);
  return step;
}
