import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { findHoles } from '../../../classroom/author/holes/find-holes.ts';
import { holeText } from '../../../classroom/author/holes/hole-text.ts';
import { Judge } from '../../../classroom/author/holes/judge.ts';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { mutantsOf } from '../../../classroom/mutants/mutant.ts';
import { filesUnder } from '../../../classroom/project/files.ts';
import { readLab } from '../../../classroom/project/lab.ts';
import { arcade, ROOT, tempFolder, writeFiles } from '../../support/arcade.ts';

const SUMS = {
  'lab.json': JSON.stringify({ title: 'S', summary: '', order: 1, submission: 'S', exports: [] }),
  'contract.ts': '',
  'src/index.ts': "export const add = (a, b) => a + b;\nexport const NAME = 'sums';\n",
  'rubric/a.rubric.ts': `import { expect } from 'chai'; import { line, solution } from '#rubric';
    line('sum', 1, 'Adds', () => it('adds', () => void expect(solution().add(2, 1)).to.be.above(0)));`,
};

function copyOf(path) {
  const folder = join(tempFolder(), 'copy');
  writeFiles(folder, new Map(filesUnder(join(ROOT, path), '.')));
  rmSync(join(folder, 'mutants.json'), { force: true });
  return folder;
}

function edit(folder, path, from, to) {
  const text = readFileSync(join(folder, path), 'utf8');
  expect(text.replace(from, to)).not.to.equal(text);
  writeFileSync(join(folder, path), text.replace(from, to));
}

async function verdictOn(folder, file, becomes) {
  const lab = readLab(folder);
  const mutants = await mutantsOf(labFiles(lab), `copy/src/${file}`);
  const mutant = mutants.find((each) => each.becomes.includes(becomes));
  return (await Judge.for(lab)).judge({ mutant, isOfPicture: false });
}

describe("the search for a rubric's holes", () => {
  const search = (files, file) => findHoles(readLab(tempFolder(files)), { jobs: 1, file });
  const kept = (json) => ({ ...SUMS, 'mutants.json': JSON.stringify(json) });
  const refusal = (files, file) => search(files, file).catch(({ message }) => message);

  it("compares the results of the rubric's calls, in a lab with no game", async () => {
    const { counts, holes } = await search(SUMS);
    expect(counts).to.deep.equal({
      mutants: 3,
      caught: 1,
      same: 1,
      look: 0,
      unreached: 0,
      accepted: 0,
      holes: 1,
    });
    expect(holeText(holes[0]))
      .to.match(/src\/index.ts:1, in add\n {2}- .* a \+ b;\n {2}\+ .* a - b;/)
      .and.match(/After: add\(2,1\)\n.*reference.*mutant\n +result +\| +3 +\| +1/);
  });

  it('keeps a hole accepted while other lines change, and not when its own does', async () => {
    const [{ accept }] = (await search(SUMS)).holes;
    const files = kept({ accepted: [{ ...accept, reason: 'Any positive number will do.' }] });
    const moved = await search({ ...files, 'src/index.ts': `\r\n\r\n${SUMS['src/index.ts']}` });
    expect([moved.holes, moved.unused, moved.accepted[0].line]).to.deep.equal([[], [], 3]);
    const changed = await search({
      ...files,
      'src/index.ts': 'export const add = (x, y) => x + y;',
    });
    expect([changed.holes.length, changed.unused.length]).to.deep.equal([1, 1]);
    expect(await refusal(kept({ accepted: [accept] }))).to.match(/mutants.json.*reason/);
  });

  it('holds each wrong game to its lines', async () => {
    const game = (name, to) => ({
      name,
      loses: ['sum'],
      edits: [{ file: 'index.ts', from: 'a + b', to }],
    });
    const { wrongGames } = await search(kept({ wrongGames: [game('0', '0'), game('a', 'a')] }));
    expect(wrongGames.map(({ problem }) => problem)).to.deep.equal([
      undefined,
      'It should lose sum. It loses nothing.',
    ]);
    const files = { ...kept({ wrongGames: [game('0', '0')] }), 'src/index.ts': '' };
    expect(await refusal(files)).to.match(/"0" needs "a \+ b" once .* 0 times/);
  });

  describe('with only the tests that run a mutant', () => {
    const withTests = (tests) => ({
      ...SUMS,
      'src/index.ts': `export function add(a, b) { return a + b; }
        export function one() { return 1; }
        export function unused(a) { return -a; }`,
      'rubric/a.rubric.ts': `import { expect } from 'chai';
        import { line, oncePerSolution, solution } from '#rubric';
        line('sum', 1, 'Adds', () => { ${tests} });`,
    });

    it('counts what nothing runs apart, and compares a test that shares a measurement', async () => {
      const { counts, holes } = await search(
        withTests(`const one = oncePerSolution(() => solution().one());
          it('measures', () => void expect(one()).to.equal(1));
          it('adds', () => void expect(solution().add(2, one())).to.be.above(0));`),
      );
      expect(counts).to.include({ mutants: 5, caught: 2, unreached: 2, holes: 1 });
      expect(holes[0].parting).to.include({ reference: 3, mutant: 1 });
    });

    it('follows a constant to where it is used, or read by a test', async () => {
      const { counts, holes } = await search(
        {
          ...withTests(`it('adds', () => void [solution().add(2, 1), solution().SHOWN]);`),
          'src/index.ts': `import { TWICE, IDLE } from './more.ts'; export { SHOWN } from './more.ts';
          export function add() { return TWICE; }
          export function unused() { return IDLE; }`,
          'src/more.ts': `const ONCE = 'a';
          export const TWICE = { ONCE };
          export const IDLE = 'b';
          export const SHOWN = 'c';`,
        },
        'more.ts',
      );
      expect(holes.map((hole) => hole.in)).to.deep.equal(['ONCE', 'TWICE', 'SHOWN']);
      expect(counts.unreached).to.equal(1);
    });

    it('calls nothing a hole that another test catches', async () => {
      const { counts } = await search(
        withTests(`const sum = oncePerSolution(() => solution().add(2, 1));
          it('measures', () => void sum());
          it('judges', () => void expect(sum()).to.equal(3));`),
      );
      expect(counts).to.include({ caught: 2, holes: 0 });
    });
  });

  it('names the files when it is asked for another', async () => {
    expect(await refusal(SUMS, 'sum.ts')).to.contain('no "sum.ts". Its files are: index.ts.');
  });

  it('reports a draw that can be left out, and no mere change of the look', async () => {
    const lab = readLab(copyOf('template/firefly'));
    const { holes, counts } = await findHoles(lab, { jobs: 1, file: 'src/won.ts' });
    expect(holes.map((hole) => hole.in)).to.deep.equal(['Won.draw']);
    expect(counts.mutants).to.be.above(1);
  });

  it("doesn't grade a change that only drawing runs", async () => {
    const folder = copyOf('template/firefly');
    edit(folder, 'src/chasing.ts', 'this.firefly.draw(g);', 'g.strokeWeight(1 + 2); $&');
    expect(await verdictOn(folder, 'chasing.ts', '1 - 2')).to.deep.equal({ kind: 'look' });
  });

  it('plays on at random from where the tests stop', async () => {
    const folder = copyOf('template/firefly');
    edit(folder, 'src/chasing.ts', 'this.timer.tick(ms);', 'this.timer.tick(ms); this.age += ms;');
    edit(folder, 'src/chasing.ts', 'readonly won = false;', '$& age = 0;');
    edit(
      folder,
      'src/chasing.ts',
      'this.age += ms;',
      '$& if (this.age > 299_000) this.firefly.hop();',
    );
    edit(
      folder,
      'rubric/firefly.rubric.ts',
      /$/,
      `line('idle', 1, 'Idle', () => it('waits', () => start().wait(298_900)));`,
    );
    const { kind, parting } = await verdictOn(folder, 'chasing.ts', 'if (false) this.firefly');
    expect([kind, parting.during]).to.deep.equal([
      'hole',
      'random play after the test idle, "waits"',
    ]);
  });

  it('shows scoring as a hole of a Noverlap without its scoring tests', async () => {
    const folder = copyOf('labs/noverlap');
    edit(folder, 'rubric/3-rounds.rubric.ts', /line\('score'[^]*(?=line\('game-over')/, '');
    rmSync(join(folder, 'rubric/4-page.rubric.ts'));
    const { kind, parting } = await verdictOn(folder, 'shapes-game.ts', 'this.points -=');
    expect(kind).to.equal('hole');
    expect(parting.mutant.points).to.equal(-parting.reference.points).and.be.below(0);
  });

  it('prints JSON and its progress from several threads, and fails', async () => {
    const cwd = tempFolder();
    writeFiles(join(cwd, 'labs/sums'), SUMS);
    const args = ['verify', 'sums', '--mutants', '--json', '--jobs', '2'];
    const { status, stdout, stderr } = await arcade(args, { cwd });
    expect([status, stderr]).to.match(/^1,[^]*3 of 3 tried/);
    expect(JSON.parse(stdout).holes[0]).to.include({ file: 'labs/sums/src/index.ts', line: 1 });
  });
});
