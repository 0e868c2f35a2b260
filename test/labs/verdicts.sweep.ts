import { expectVerdict, VERDICTS } from '../support/games.ts';

describe('games in the styles of beginners, on nine more seeds', function () {
  this.timeout(120_000);

  for (const name of Object.keys(VERDICTS)) {
    it(`${name} gets its verdict`, async () => {
      for (let seed = 2; seed <= 10; seed++) await expectVerdict(name, seed);
    });
  }
});
