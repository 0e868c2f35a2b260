import { expect } from 'chai';
import { useBrowser } from '../support/browser.ts';
import { useFirefox } from '../support/firefox.ts';
import { gameFiles, VERDICTS } from '../support/games.ts';
import { gradeFiles } from '../support/grading.ts';
import { runs } from '../support/release.ts';
import { inWorkplace, serveChecker } from '../support/web-checker.ts';

const FEW = ['wrong/mario-sprites-swapped', 'wrong/noverlap-half-size'];
const GAMES = [...new Set([...FEW, ...Object.keys(VERDICTS)])].slice(0, runs(FEW.length, Infinity));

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
  before(
    async () => (site = await serveChecker([...new Set(GAMES.map((name) => VERDICTS[name].lab))])),
  );
  after(() => site?.stop());

  const browsers = { Chromium: () => useBrowser().open, Firefox: useFirefox };
  for (const [browser, use] of Object.entries(browsers)) {
    describe(`in ${browser}`, () => {
      const open = use();
      for (const id of new Set(GAMES.map((name) => VERDICTS[name].lab))) {
        it(`gets the lines of ${id} that it gets in Node`, async () => {
          const tab = await open(site.url);
          for (const name of GAMES.filter((each) => VERDICTS[each].lab === id)) {
            const files = gameFiles(name);
            if (!inNode.has(name)) inNode.set(name, await gradeFiles(id, files, { seed: 1 }));
            const check = await inWorkplace(tab, id, files, 'workplace.check({})');
            expect(verdictsOf(check), `${name}: ${check.cause}`).to.deep.equal(
              verdictsOf(inNode.get(name)),
            );
          }
        }).timeout(runs(120_000, 900_000));
      }
    });
  }
});
