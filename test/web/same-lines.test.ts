import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from 'chai';
import { readSubmission } from '../../classroom/grader/node/read-submission.ts';
import { filesUnder } from '../../classroom/project/files.ts';
import { findLab } from '../../classroom/project/lab.ts';
import { ROOT } from '../support/arcade.ts';
import { useHeadlessShell } from '../support/browser.ts';
import { useFirefox } from '../support/firefox.ts';
import { gameFiles, VERDICTS } from '../support/games.ts';
import { gradeFiles } from '../support/grading.ts';
import { RELEASE, runs } from '../support/release.ts';
import { inWorkplace, serveChecker } from '../support/web-checker.ts';

const FEW = ['wrong/mario-sprites-swapped', 'wrong/noverlap-half-size'];
const FIXTURES = join(ROOT, 'test/fixtures');

const namesIn = (folder) =>
  readdirSync(join(FIXTURES, folder)).filter((name) => name !== 'README.md');

const ALL = [
  ...Object.entries(VERDICTS).map(([name, { lab }]) => ({
    name,
    lab,
    read: () => gameFiles(name),
  })),
  ...namesIn('games/extra').map((game) => ({
    name: `extra/${game}`,
    lab: 'dr-mario-extra',
    read: () =>
      new Map(
        namesIn(`games/extra/${game}`).flatMap((lab) => [
          ...filesUnder(join(FIXTURES, 'games/extra', game, lab), lab),
        ]),
      ),
  })),
  ...namesIn('games/lessons').map((file) => {
    const lab = basename(file, '.ts');
    const read = () =>
      new Map([[`${lab}/src/index.ts`, readFileSync(join(FIXTURES, 'games/lessons', file))]]);
    return { name: `lessons/${lab}`, lab, read };
  }),
  ...namesIn('second-solutions').map((lab) => ({
    name: `second-solutions/${lab}`,
    lab,
    read: async () =>
      (await readSubmission(findLab(lab), join(FIXTURES, 'second-solutions', lab))).files,
  })),
];
const GAMES = ALL.filter(({ name }) => RELEASE || FEW.includes(name));
const LABS = [...new Set(GAMES.map(({ lab }) => lab))];

/** A message may hold a measurement, which another painter makes a hair differently. */
const verdictsOf = ({ status, lines }) => [
  status,
  ...lines.map(({ id, earned, failures }) => [
    id,
    earned,
    failures.map(({ test, kind }) => [test, kind]),
  ]),
];

describe('a game that is checked on a site', () => {
  let site;
  const inNode = new Map();
  before(async () => (site = await serveChecker(LABS)));
  after(() => site?.stop());

  const browsers = { Chromium: () => useHeadlessShell().open, Firefox: useFirefox };
  for (const [browser, use] of Object.entries(browsers)) {
    describe(`in ${browser}`, () => {
      const open = use();
      for (const id of LABS) {
        it(`gets the lines of ${id} that it gets in Node`, async () => {
          const tab = await open(site.url);
          for (const { name, read } of GAMES.filter(({ lab }) => lab === id)) {
            const files = await read();
            if (!inNode.has(name)) inNode.set(name, await gradeFiles(id, files, { seed: 1 }));
            expect(inNode.get(name).status, name).to.equal('graded');
            const check = await inWorkplace(tab, id, files, 'workplace.check({})');
            expect(verdictsOf(check), `${name}: ${check.cause}`).to.deep.equal(
              verdictsOf(inNode.get(name)),
            );
          }
        }).timeout(runs(120_000, 1_800_000));
      }
    });
  }
});
