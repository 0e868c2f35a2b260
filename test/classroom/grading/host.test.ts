import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { build } from 'esbuild';
import { Grader } from '../../../classroom/grader/grading/grader.ts';
import { Graders } from '../../../classroom/grader/node/graders.ts';
import { findLab, readLab } from '../../../classroom/project/lab.ts';
import { ROOT, tempFolder } from '../../support/arcade.ts';
import { gradeCode, graderWith } from '../../support/toy-rubric.ts';

describe('the grader, without its host', () => {
  it('bundles for a browser', async () => {
    const folder = join(ROOT, 'classroom/grader');
    const { outputFiles } = await build({
      stdin: {
        contents: readdirSync(folder, { recursive: true })
          .filter((name) => name.endsWith('.ts') && !name.startsWith('node'))
          .map((name) => `import ${JSON.stringify(join(folder, name))};`)
          .join(''),
        resolveDir: folder,
      },
      // Mocha has a build of its own for browsers, which sets a global.
      external: ['#host', 'mocha'],
      bundle: true,
      treeShaking: false,
      platform: 'browser',
      format: 'esm',
      outdir: 'page',
      write: false,
      logLevel: 'silent',
    });
    expect(outputFiles[0].text).to.include('async gradeSubmission(');
  });
});

describe('a lab', () => {
  it('is plain data, with its base and its given files, and no solution or test', () => {
    const { files, base } = structuredClone(findLab('dr-mario-extra'));
    expect(base.id).to.equal('dr-mario-basic');
    expect([...files.keys()]).to.include.members(['contract.ts', 'starter/index.ts']);
    expect([...files.keys()].filter((path) => /^(src|rubric)\//.test(path))).to.deep.equal([]);
  });

  it('gives a game its given code from memory', async () => {
    const { lab } = await graderWith(
      `line('a', 1, 'A', () => it('a', () => expect(solution().n).to.equal(7)));`,
    );
    const files = new Map([['given/n.ts', Buffer.from('export const n = 7;')]]);
    const grader = await Grader.for({ ...lab, files });
    expect(await gradeCode(grader, `export * from '../given/n.ts';`)).to.include({ score: 1 });
  });

  it('keeps its grader until one of those files changes', async () => {
    const graders = new Graders();
    const first = await graders.for(findLab('noverlap'));
    expect(await graders.for(findLab('noverlap'))).to.equal(first);
    const files = new Map(first.lab.files).set('given/new.ts', Buffer.from(''));
    expect(await graders.for({ ...first.lab, files })).not.to.equal(first);
  });

  it('is refused if it builds on a lab that is not there', () => {
    const settings = { title: 'T', summary: '', order: 1, submission: 'T', buildsOn: 'gone' };
    const folder = tempFolder({ 'lab.json': JSON.stringify(settings) });
    expect(() => readLab(folder)).to.throw('There is no lab "gone"');
  });
});

describe('a run of a rubric', () => {
  it('runs the chosen lines first, reports each as it ends, and gives the same grade', async () => {
    const grader = await graderWith(`
      line('a', 1, 'A', () => it('a', () => {}));
      describe('group', () => {
        line('b', 2, 'B', () => it('b', () => {}));
        line('c', 4, 'C', () => it('c', () => { new GameDriver(z.object({})); expect(1).to.equal(2); }));
      });`);
    const code =
      'export const createGame = () => ({ snapshot: () => ({}), draw() {}, controls: () => [] });';
    const files = new Map([[`${grader.lab.id}/src/index.ts`, Buffer.from(code)]]);
    const heard = [];
    async function onLine({ id, earned, failures: [failure] }) {
      const replay = failure && (await grader.replay(failure, 4));
      heard.push(`${id} ${earned} ${replay?.moments.length ?? 0}`);
    }
    const grade = await grader.grade(files, { seed: 1, first: ['c', 'a'], onLine });
    expect(heard).to.deep.equal(['a 1 0', 'c 0 1', 'b 2 0']);
    expect(grade).to.deep.equal(await gradeCode(grader, code));
  });

  it("ends as the grader's failure if a failed test can't be put into words", async () => {
    const grader = await graderWith(`line('a', 1, 'A', () => it('a', () => {
      throw new kit.PictureError('wrong', 'this', 'that', { caption: 'It has no frame' });
    }));`);
    expect(await gradeCode(grader, '')).to.include({ status: 'error', score: null });
  });
});
