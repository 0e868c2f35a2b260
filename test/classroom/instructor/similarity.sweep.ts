import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { groupsOf } from '../../../classroom/instructor/results/similar-groups.ts';
import { similarPairs } from '../../../classroom/instructor/similarity/similar-pairs.ts';
import { filesUnder } from '../../../classroom/project/files.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { ROOT } from '../../support/arcade.ts';
import { IDLE, padded, renamed, textOfAll, untyped } from '../../support/disguises.ts';
import { runs } from '../../support/release.ts';
import { GOOD, toyCourse } from '../../support/toy-course.ts';
import { under } from '../../support/zips.ts';

const FIXTURES = join(ROOT, 'test/fixtures');
const LABS = ['dr-mario-basic', 'noverlap', 'binario'];
const STARTER = new Map(LABS.flatMap((id) => [...labFiles(findLab(id), 'starter')]));
const game = (path) => new Map(filesUnder(join(FIXTURES, path), ''));

/** Each was written by itself. The other right games are variations of these. */
const INDEPENDENT = Object.fromEntries([
  ...LABS.flatMap((id) => [
    [`reference ${id}`, labFiles(findLab(id))],
    [`second ${id}`, game(`second-solutions/${id}/src`)],
  ]),
  ...[
    ...['one-file', 'getters', 'emoji', 'fade-in', 'neon', 'terminal'].map(
      (name) => `mario-${name}`,
    ),
    ...['beach-balls', 'counts-frames', 'getters', 'padded-label', 'planets', 'trails'].map(
      (name) => `noverlap-${name}`,
    ),
    'binario-plain',
  ].map((name) => [name, game(`games/right/${name}`)]),
]);
const [A, B, C, D] = ['fade-in', 'getters', 'emoji', 'terminal'].map(
  (name) => INDEPENDENT[`mario-${name}`],
);

const DISGUISES = {
  'renamed, reformatted and reordered': renamed,
  'padded at every statement': (files) => padded(files, 1),
  'padded with long statements': (files) => padded(files, 5, IDLE.long),
  'stripped of types and modifiers': untyped,
  'stripped, padded and renamed': (files) => renamed(padded(untyped(files), 2)),
};

const solutionsOf = (works, origin) =>
  Object.entries(works).map(([id, files]) => ({ id, origin, code: () => files }));
const pairsAmong = async (works, earlier = {}) =>
  (await similarPairs([...solutionsOf(works), ...solutionsOf(earlier, 'earlier')], STARTER)).pairs;
const copies = (count, files, prefix = '') =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${prefix}${n}`, files]));
const groupsIn = (pairs) =>
  groupsOf(pairs).map(({ students, common }) => [students.toSorted().join(' '), common]);

describe('similar submissions', () => {
  it('are none among independent games and untouched starters', async () => {
    expect(await pairsAmong({ ...INDEPENDENT, ...copies(30, STARTER) })).to.deep.equal([]);
  });

  for (const [index, [how, disguise]] of Object.entries(DISGUISES).entries()) {
    it(`are each game and its copy, ${how}`, async () => {
      // Each change gives a game one disguise, and the release check gives it all.
      const shares = runs(Object.keys(DISGUISES).length, 1);
      const names = Object.keys(INDEPENDENT).filter((_, at) => at % shares === index % shares);
      const disguised = await Promise.all(
        names.map(async (name) => [`${name} copy`, await disguise(INDEPENDENT[name])]),
      );
      const pairs = await pairsAmong({ ...INDEPENDENT, ...Object.fromEntries(disguised) });
      expect(pairs.map(({ students }) => students)).to.have.deep.members(
        names.map((name) => [name, `${name} copy`]),
      );
    });
  }

  it('are a group, whether they are a few of the class or most of it', async () => {
    expect(groupsIn(await pairsAmong({ ...copies(3, A), B, C }))).to.deep.equal([['0 1 2', false]]);
    expect(groupsIn(await pairsAmong({ ...copies(6, A), B, C }))).to.deep.equal([
      ['0 1 2 3 4 5', true],
    ]);
  });

  it('are a pair within such a group, if they share their own code too', async () => {
    const more = new Map([
      ...A,
      ['more.ts', Buffer.from(textOfAll(INDEPENDENT['noverlap-trails']))],
    ]);
    expect(
      groupsIn(await pairsAmong({ ...copies(4, A), x: more, y: more, B })),
    ).to.have.deep.members([
      ['x y', false],
      ['0 1 2 3 x y', true],
    ]);
  });

  it("are not those who have a lecture's code beside more of their own", async () => {
    const lecture = ['lecture.ts', Buffer.from(textOfAll(INDEPENDENT['noverlap-counts-frames']))];
    const works = [A, B, C, D, INDEPENDENT['mario-neon']].map(
      (files) => new Map([...files, lecture]),
    );
    expect(await pairsAmong(Object.fromEntries(works.entries()))).to.deep.equal([]);
  });

  it("have one of this class, even if last year's was all copies", async () => {
    const pairs = await pairsAmong({ A, B }, { ...copies(6, A, 'old'), C, 'C too': C });
    expect(pairs.map(({ students }) => students)).to.deep.equal([['A', 'old0']]);
  });

  it('are found in the reference and in an earlier class, with or without --out, and touch no grade', async () => {
    const withCode = (files) => ({ ...GOOD, 'src/more.ts': textOfAll(files) });
    const course = toyCourse({
      'labs/sums/src/more.ts': textOfAll(D),
      ...under('before/elder/', withCode(B)),
      ...under('before/unrelated/', GOOD),
      ...under('class/original/', withCode(A)),
      ...under('class/copier/', withCode(await renamed(A))),
      ...under('class/heir/', withCode(untyped(B))),
      ...under('class/finder/', withCode(padded(D, 3))),
      ...under('class/honest/', withCode(C)),
    });
    const run = (...args) => course.arcade('grade', 'sums', ...args, '--jobs', '1');
    const similar = () => JSON.parse(course.read('out/results.json')).similar;
    await run('before', '--out', '2026/lab7');
    const { submissions } = await course.grade('class', {
      args: ['--earlier', '2026/lab7', '--jobs', '1'],
    });
    const found = similar();
    expect(found.map(({ students }) => students)).to.have.deep.members([
      ['copier', 'original'],
      ['finder', 'reference/sums'],
      ['heir', 'earlier/2026/lab7/elder'],
    ]);
    for (const { score, holds } of submissions) expect([score, holds]).to.deep.equal([100, []]);
    expect(course.read('out/review/similar.pairs.html')).to.include('more.ts');
    expect(readdirSync(course.path('out/reports'))).to.have.length(5);
    for (const file of readdirSync(course.path('out/reports'))) {
      expect(course.read(`out/reports/${file}`)).not.to.match(/more\.ts|elder|similar\.pairs/);
    }
    expect(course.read('out/reports/original.html')).not.to.include('copier');

    const printed = await run('class', '--json', '--earlier', '2026/lab7');
    expect(JSON.parse(printed.stdout).similar).to.deep.equal(found);

    expect((await course.grade()).stdout).to.include('--earlier');
    expect(similar()).to.deep.equal(found);
    course.remove('2026');
    const refused = await run('class', '--out', 'out');
    expect([refused.status, refused.stderr]).to.satisfy(
      ([status, text]) => status === 2 && text.includes('--no-earlier'),
    );
    await course.grade('class', { args: ['--no-earlier'] });
    expect(similar()).to.have.length(2);
  });
});
