// `arcade check` on a Noverlap that keeps a trail as the manual says, and on the same game without.
import { join } from 'node:path';
import { filesUnder } from '../../classroom/project/files.ts';
import { ROOT } from '../support/arcade.ts';
import { edited } from '../support/grading.ts';
import { quickHandout } from '../support/student.ts';
import { median, millisecondsOf } from './statistics.ts';

const LAB = 'noverlap';
const RUNS = 3;

export async function measure(report) {
  const trails = new Map(filesUnder(join(ROOT, 'test/fixtures/games/right/noverlap-trails'), LAB));
  const withoutTrail = [
    ['shapes-game.ts', /const t = this\.#trail;[^]*?(?=this\.#clock \+=)/, ''],
    ['shapes-game.ts', 'g.image(this.#trail, 0, 0)', 'g.background(0)'],
  ];
  const games = [trails, edited(LAB, withoutTrail, trails)];
  const student = await quickHandout(LAB);
  const check = async () => {
    const { stdout } = await student.arcade('check');
    if (!stdout.includes('Every line here passes')) throw new Error(stdout);
  };
  student.write(games[1]);
  await check();

  const times = [[], []];
  for (let count = 0; count < RUNS; count++) {
    for (const [at, files] of games.entries()) {
      student.write(files);
      times[at].push(await millisecondsOf(check));
    }
  }
  const [slow, plain] = times.map(median);
  report({
    name: 'checking a game with trails, over the same game without',
    value: slow / plain,
    atMost: 3,
    detail: `${slow.toFixed(0)} ms against ${plain.toFixed(0)} ms, medians of ${RUNS}`,
  });
}
