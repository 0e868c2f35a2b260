import { expectVerdict, VERDICTS } from '../support/games.ts';
import { runs } from '../support/release.ts';

describe('games in the styles of beginners', () => {
  for (const name of Object.keys(VERDICTS)) {
    it(`${name} gets its verdict`, async () => {
      for (let seed = 1; seed <= runs(1, 10); seed++) await expectVerdict(name, seed);
    }).timeout(600_000);
  }
});
