import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { format } from 'prettier';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { similarPairs } from '../../../classroom/instructor/similarity/similar-pairs.ts';
import { filesUnder } from '../../../classroom/project/files.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { ROOT } from '../../support/arcade.ts';
import { GOOD, toyCourse } from '../../support/toy-course.ts';
import { under } from '../../support/zips.ts';

const LAB = findLab('dr-mario-basic');
const FIXTURES = join(ROOT, 'test/fixtures');
const STARTER = labFiles(LAB, 'starter');
const textsOf = (files) =>
  [...files].filter(([path]) => path.endsWith('.ts')).map(([, bytes]) => String(bytes));
const game = (path) => new Map(filesUnder(join(FIXTURES, path), ''));

/** Each was written by itself. Several other fixtures are variations of these. */
const INDEPENDENT = {
  reference: labFiles(LAB),
  second: game('second-solutions/dr-mario-basic/src'),
  ...Object.fromEntries(
    ['one-file', 'getters', 'emoji', 'fade-in'].map((name) => [
      name,
      game(`games/right/mario-${name}`),
    ]),
  ),
};

/** All in one file, back to front, in another layout, with no comments, and with every long name changed. */
async function disguised(files) {
  const kept =
    /^(constructor|public|function|interface|implements|extends|readonly|private|protected|override|abstract|return|import|export|undefined|typeof|switch|default|continue|static|instanceof)$/;
  const texts = textsOf(files)
    .toReversed()
    .map((text) =>
      text
        .replaceAll(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '')
        .replaceAll(/\b[a-z]\w{5,}/gi, (name) =>
          kept.test(name) ? name : `my_${name.length}${name.slice(0, 3)}`,
        ),
    );
  const style = {
    parser: 'typescript',
    printWidth: 50,
    useTabs: true,
    semi: false,
    arrowParens: 'avoid',
    trailingComma: 'none',
  };
  const formatted = await Promise.all(texts.map((text) => format(text, style)));
  return new Map([['game.ts', Buffer.from(formatted.join('\n'))]]);
}

const pairsAmong = (works) => similarPairs(Object.keys(works), (id) => works[id], STARTER).pairs;

describe('similar submissions', () => {
  it('are none among independent games and untouched starters', () => {
    expect(pairsAmong({ ...INDEPENDENT, idle: STARTER, 'idle too': STARTER })).to.deep.equal([]);
  });

  for (const [name, files] of Object.entries(INDEPENDENT)) {
    it(`begin with a renamed, reformatted and reordered copy of ${name}`, async () => {
      const [closest] = pairsAmong({ ...INDEPENDENT, copy: await disguised(files) });
      expect(closest.students).to.deep.equal([name, 'copy']);
    });
  }

  it('leave out what most of the class has, but not a ring of three in a class of five', () => {
    const copies = (count) =>
      Object.fromEntries(Array.from({ length: count }, (_, n) => [n, INDEPENDENT.second]));
    const { reference, getters } = INDEPENDENT;
    expect(pairsAmong({ ...copies(3), reference, getters })).to.have.length(3);
    expect(pairsAmong({ ...copies(8), reference, getters })).to.deep.equal([]);
  });

  it('are listed in results.json and shown to markers alone, and touch no grade', async () => {
    const withCode = (files) => ({ ...GOOD, 'src/more.ts': textsOf(files).join('\n') });
    const course = toyCourse({
      ...under('class/original/', withCode(INDEPENDENT.second)),
      ...under('class/copier/', withCode(await disguised(INDEPENDENT.second))),
      ...under('class/other/', withCode(INDEPENDENT.getters)),
    });
    const { submissions } = await course.grade();
    const { similar } = JSON.parse(course.read('out/results.json'));
    expect(similar.map(({ students }) => students)).to.deep.equal([['copier', 'original']]);
    expect(submissions.map(({ score, holds }) => [score, holds])).to.deep.equal([
      [100, []],
      [100, []],
      [100, []],
    ]);
    expect(course.read('out/review/similar.pairs.html')).to.include('more.ts');
    expect(readdirSync(course.path('out/reports'))).to.have.length(3);
    expect(course.read('out/reports/original.html')).not.to.match(/copier|similar\.pairs/);
  });
});
