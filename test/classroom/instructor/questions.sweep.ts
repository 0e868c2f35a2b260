import { expect } from 'chai';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { TOOLS } from '../../../classroom/grader/sandbox/protocol.ts';
import { makeTalk } from '../../../classroom/instructor/questions/make-talk.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { classesAmong, nodesIn, parseCode } from '../../../classroom/project/syntax.ts';
import { gameFiles, VERDICTS } from '../../support/games.ts';
import { edited, gradeFiles, graderFor } from '../../support/grading.ts';
import { RELEASE } from '../../support/release.ts';

const OPTIONS = { seed: 1, student: 'ann' };
/** For each change, the same is asked of Noverlap's reference alone. */
const GAMES = Object.keys(VERDICTS).filter((name) => RELEASE && name.startsWith('right/'));

/** Each confirms an answer without the code that found it. */
const CONFIRM = {
  /** Types the change into the file, as the student would, and grades that. */
  async change({ file, line, was, becomes, answer }, lab, files) {
    const lines = String(files.get(file)).split(/\r?\n/);
    expect(lines[line - 1])
      .to.equal(was)
      .and.not.equal(becomes);
    const typed = new Map([
      ...files,
      [file, Buffer.from(lines.with(line - 1, becomes).join('\n'))],
    ]);
    const failedIn = async (code) =>
      (await gradeFiles(lab, code, { only: [answer.id] })).lines[0].failures.map(
        ({ test }) => test,
      );
    expect(await failedIn(files)).to.deep.equal([]);
    expect(await failedIn(typed)).to.include(answer.failure.test);
    if (lab !== 'binario') expect(answer.failure.replay.moments).not.to.have.length(0);
  },

  /** Asks the game's own machine. */
  async state({ presses, answer }, lab, files) {
    const spy = `
      import { StateMachine as Spied } from '#framework';
      let latestMachine;
      Spied.addListener((_, machine) => (latestMachine = machine));
      export const inCharge = () => latestMachine?.current.constructor.name.replace(/^_/, '');`;
    const grader = await graderFor(lab);
    const subject = await grader.subjectOf(edited(lab, [['index.ts', /$/, spy]], files), 1);
    const connection = await subject.connect();
    const names = subject.guard(() => {
      const game = connection.copy(TOOLS, 'createGame', { seed: 1 });
      return presses.map(({ key, id }) => {
        connection.copy(game, 'handle', key ? { type: 'keyDown', key } : { type: 'control', id });
        return connection.solution.inCharge();
      });
    });
    expect(names.at(-1)).to.equal(answer.name).and.not.equal(names.at(-2));
    expect(String(files.get(answer.file)).split('\n')[answer.line - 1]).to.include(
      `class ${answer.name}`,
    );
  },

  /** Reads the field with the other parser. */
  holder({ held, answer }, _, files) {
    const text = String(files.get(answer.file));
    const { node } = classesAmong(nodesIn(parseCode(text))).find(
      ({ name }) => name === answer.name,
    );
    const fields = nodesIn(node)
      .filter(({ type }) => /^(Class(Private)?Property|TSParameterProperty)$/.test(type))
      .filter(({ loc }) => loc.start.line === answer.line)
      .map(({ start, end }) => text.slice(start, end));
    expect(fields.find((field) => field.includes(answer.field))).to.include(held);
  },
};

describe("questions about a student's own code", () => {
  async function expectConfirmed(lab, files) {
    const { questions } = await makeTalk(await graderFor(lab), files, OPTIONS);
    expect(questions.length).to.be.at.least(3);
    for (const question of questions) await CONFIRM[question.kind](question, lab, files);
    return questions;
  }

  for (const name of GAMES) {
    it(`are three or more for ${name}, with true answers`, async () => {
      await expectConfirmed(VERDICTS[name].lab, gameFiles(name));
    });
  }

  it('are of each kind for a game with states and fields', async () => {
    const questions = await expectConfirmed('noverlap', labFiles(findLab('noverlap')));
    expect(new Set(questions.map(({ kind }) => kind))).to.have.keys('holder', 'state', 'change');
  });

  it("are none for the starter's lines, or for code that does not run", async () => {
    const grader = await graderFor('noverlap');
    const starter = await makeTalk(grader, labFiles(findLab('noverlap'), 'starter'), OPTIONS);
    expect(starter.questions.filter(({ kind }) => kind === 'change')).to.deep.equal([]);
    const broken = await makeTalk(grader, edited('noverlap', [['index.ts', 'export {']]), OPTIONS);
    expect(broken.questions).to.deep.equal([]);
    expect(broken.note).to.include('index.ts');
  });
});
