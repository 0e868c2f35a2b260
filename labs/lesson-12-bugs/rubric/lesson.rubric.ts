import { expect } from 'chai';
import { alreadyPasses, expectThat, GameDriver, hint, line, solution, z } from '#rubric';
import {
  FULL_CAN,
  POTS,
  TAP,
  WILT_MS,
  type Snapshot,
  type TestTools,
  type WateringCan,
} from '../contract.ts';

const SNAPSHOT = z.object({ heights: z.array(z.number()), water: z.number() });

/** A game after a click on each of these pots, which are numbered from 0. */
function watered(...pots: number[]): GameDriver<Snapshot> {
  const game = new GameDriver(SNAPSHOT);
  for (const pot of pots) {
    game.wait(300);
    game.click(POTS[pot] ?? TAP);
  }
  game.wait(300);
  return game;
}

/** A correct can stops at 0, and the faulty one at -1. */
function canThatStopsAt(lowest: number): WateringCan {
  let pours = FULL_CAN;
  return {
    left: () => pours,
    pour() {
      if (pours === lowest) return false;
      pours -= 1;
      return true;
    },
    fill: () => void (pours = FULL_CAN),
  };
}

/** Runs the student's tests, and says what each failed assertion found. */
function failuresOn(newCan: () => WateringCan): string[] {
  const { canTests } = solution<{ canTests?: (tools: TestTools) => void }>();
  if (!canTests) expect.fail('Keep the line of src/index.ts that exports canTests.');
  const tests: [string, () => void][] = [];
  const failures: string[] = [];
  let running = '';
  const equal = (actual: unknown, expected: unknown): void => {
    if (actual !== expected) {
      failures.push(`"${running}" expects ${String(expected)}, and gets ${String(actual)}`);
    }
  };
  canTests({ it: (title, test) => void tests.push([title, test]), assert: { equal }, newCan });
  for (const [title, test] of tests) {
    running = title;
    test();
  }
  return failures;
}

line('plays', 1, 'Keep the game working', () => {
  alreadyPasses();
  hint('There must be a plant for each of the three `POTS`, and a full can must give three pours.');

  it('grows, wilts and fills', () => {
    const game = watered(0, 0, 0);
    expect(game.snapshot().heights[0], 'The first plant after three pours').to.equal(3);
    game.click(TAP);
    expect(game.snapshot().water, 'The can after the tap').to.equal(FULL_CAN);
    game.wait(WILT_MS);
    expectThat(game.snapshot().heights[0] !== 3, 'A plant should wilt after WILT_MS.');
  });
});

line('pots', 1, 'Find out why they all grow', () => {
  hint(
    'All three places in `plants` hold the same `Plant`. How many times does `garden.ts` run `new Plant()`?',
  );
  hint(
    '`fill` puts one object in every place. `POTS.map(() => new Plant())` makes one for each pot.',
  );
  hint(
    'In `garden.ts`, the line becomes `private readonly plants = POTS.map(() => new Plant());`.',
  );

  it('grows only the plant that is watered', () => {
    const { heights } = watered(1).snapshot();
    expect(heights, 'Make only the watered plant grow. The three heights').to.deep.equal([0, 1, 0]);
  });
});

line('test', 1, 'Write a test that catches the bug', () => {
  hint(
    'Copy the first test, below itself and inside `canTests`. Give it a new title, and pour three times.',
  );
  hint('Then say what a fourth pour should give: `assert.equal(can.pour(), false);`.');

  it('passes on a correct can, and fails on the faulty one', () => {
    const [falseAlarm] = failuresOn(() => canThatStopsAt(0));
    expectThat(!falseAlarm, `Say what a correct can does. On one, your test ${falseAlarm}.`);
    const isCaught = failuresOn(() => canThatStopsAt(-1)).length > 0;
    expectThat(isCaught, 'Add a test to src/can-tests.ts that pours from an empty can.');
  });
});

line('can', 1, 'Mend the can', () => {
  hint('What does `pour()` do when `pours` is exactly 0?');

  it('gives three pours and no more', () => {
    const { heights, water } = watered(0, 0, 0, 0).snapshot();
    expect(heights[0], 'Let an empty can give nothing. The height after four clicks').to.equal(3);
    expect(water, 'The water in an empty can').to.equal(0);
  });
});
