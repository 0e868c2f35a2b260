import { expect } from 'chai';
import { scriptOf } from '../../../classroom/grader/replay/script.ts';
import { edited, gradeFiles, graderFor } from '../../support/grading.ts';
import { gradeCode, graderWith } from '../../support/toy-rubric.ts';

describe('a replay', () => {
  it('ends on a click that throws, or that calls itself without end', async () => {
    const grader = await graderWith(`line('a', 1, 'A', () =>
      it('a', () => new GameDriver(z.object({})).click({ x: 3, y: 4 })));`);
    for (const type of ['pointerDown', 'pointerUp']) {
      for (const fault of ['throw new Error("No")', 'this.handle(input)']) {
        const { lines } = await gradeCode(
          grader,
          `export const createGame = () => ({
            handle(input) { if (input.type === '${type}') ${fault}; },
            snapshot: () => ({}),
          });`,
        );
        const { moments } = await grader.replay(lines[0].failures[0], 8);
        expect(
          moments.map(({ input }) => input),
          `${type}: ${fault}`,
        ).to.deep.equal([undefined, 'click 3, 4']);
      }
    }
  });

  it('names a press that is held, and its release, apart from a click', () => {
    const send = (type, x) => ({ game: 0, input: { type, x, y: 0 } });
    const click = [send('pointerDown', 1), send('pointerUp', 1)];
    const held = [send('pointerDown', 2), { game: 0, steps: 1 }, send('pointerUp', 3)];
    const names = scriptOf([...click, ...held], 8).flatMap(({ input }) => input ?? []);
    expect(names).to.deep.equal(['click 1, 0', 'press 2, 0', 'release 3, 0']);
  });

  it('of random circles ends on the game that has the wrong one', async () => {
    const edit = [
      'bubble-maker.ts',
      'x: this.random.integer(radius, CANVAS.width - radius)',
      'x: -1',
    ];
    const grade = await gradeFiles('noverlap', edited('noverlap', [edit]));
    const [failure] = grade.lines.find(({ id }) => id === 'random').failures;
    expect(failure.message).to.contain('The x of a circle');
    const { moments } = await (await graderFor('noverlap')).replay(failure, 8);
    expect(new Set(moments.map(({ game }) => game))).to.have.keys(0);
  });
});
