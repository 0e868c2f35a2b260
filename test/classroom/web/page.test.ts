import { runInNewContext } from 'node:vm';
import { expect } from 'chai';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { LOADER, SOLUTION_FILE } from '../../../classroom/grader/sandbox/protocol.ts';
import { filesUnder } from '../../../classroom/project/files.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { gameOf } from '../../../classroom/web/checker/game-code.ts';
import { printedText } from '../../../classroom/web/frame/printout.ts';
import { LabFiles } from '../../../classroom/web/page/lab-files.ts';
import { downloadsText } from '../../../classroom/web/page/views/keeping.ts';

function starterOf(id) {
  const lab = findLab(id);
  const given = filesUnder(lab.folder, `labs/${id}`);
  return new LabFiles({ given }, lab, { files: labFiles(lab, 'starter') });
}

describe("a lab's files on the web", () => {
  it('open where the work begins', () => {
    for (const [id, name] of Object.entries({
      'lesson-01-sketch': 'index',
      'lesson-04-inheritance': 'plate',
      'lesson-05-diagrams': 'answers',
      'lesson-12-bugs': 'garden',
      noverlap: 'shapes-game',
      'dr-mario-basic': 'dr-mario',
      'dr-mario-extra': 'index',
      binario: 'rules',
    })) {
      expect(starterOf(id).first).to.equal(`labs/${id}/src/${name}.ts`);
    }
  });

  it('take a new name with src/ typed once, twice or not at all', () => {
    const files = starterOf('noverlap');
    for (const typed of ['x', 'src/x.ts', 'src/src/x.ts']) {
      expect(files.pathFor(typed)).to.equal('labs/noverlap/src/x.ts');
    }
  });
});

describe('what a page says of downloads', () => {
  const course = { labs: ['a', 'b', 'c'].map((id) => ({ id, title: id.toUpperCase() })) };
  const changedAt = new Map(course.labs.map(({ id }) => [id, 5]));
  const textOf = (times, lab?) =>
    downloadsText(course, { changedAt, timeOf: (_, id) => times[id] }, lab);

  it('is "Never" only if there was none, and else names what is left', () => {
    expect(textOf({})).to.equal('Never downloaded.');
    expect(textOf({ a: 6, b: 6 }, 'c')).to.equal('Never downloaded.');
    expect(textOf({ a: 6, b: 6 })).to.match(/^Downloaded .* not your latest work on "C"\.$/);
    expect(textOf({ a: 6, b: 4 })).to.match(/on "B" and 1 more\.$/);
    expect(textOf({ a: 6, b: 6, c: 6 })).to.match(/^Downloaded .*[AP]M\.$/);
  });
});

describe("an error in the game's log", () => {
  const CHAIN = `export const found = [1, 2]
    .map((n) => n + 1)
    .filter((n) => n > 0)
    .map((n) => n.no.such)
    .join();`;

  for (const [kind, more] of [
    ['plain', ''],
    ['async', 'export async function wait() { await 1; }'],
  ]) {
    it(`has its own line of a long expression, in ${kind} code`, async () => {
      const files = new Map([['noverlap/src/index.ts', Buffer.from(`${more}\n${CHAIN}`)]]);
      const { code, places } = await gameOf(findLab('noverlap'), files);
      let stack;
      try {
        runInNewContext(code, { [LOADER]: (load) => load({}) }, SOLUTION_FILE);
      } catch (error) {
        stack = error.stack;
      }
      expect(printedText({ text: 'Oops', stack }, places)).to.equal(
        'Oops\nat labs/noverlap/src/index.ts:5',
      );
    });
  }
});
