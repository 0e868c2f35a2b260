import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'chai';
import { arcade, ARCADE, tempFolder } from '../../support/arcade.ts';
import { edited } from '../../support/grading.ts';
import { madeUpDownload, madeUpWork } from '../../support/made-up-download.ts';
import { RELEASE, runs } from '../../support/release.ts';
import { GOOD, HALF, toyCourse } from '../../support/toy-course.ts';
import { under, zipOf } from '../../support/zips.ts';

const LAB = 'dr-mario-basic';

/** Every file by its path, but for the drafts that a run clears away as it begins. */
function contentsOf(folder) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return new Map(
    names
      .filter((name) => !name.includes('drafts') && statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
}

/** A wrong game, and another whose endless loop few lines meet, since each spends a whole budget. */
function smallDownload() {
  const loop = ['play/level-won.ts', 'this.play.dealNextLevel();', 'for (;;);'];
  return zipOf({
    'wrong_1_1_Lab10.zip': zipOf(madeUpWork(3)),
    'looper_2_2_Lab10.zip': zipOf(edited(LAB, [loop], madeUpWork(0))),
  });
}

describe('a class run', function () {
  this.timeout(runs(900_000, 1_800_000));

  it('gives the same scores, reasons and replays under load as without', async () => {
    const folder = tempFolder({
      'class.zip': RELEASE ? madeUpDownload(20, { withLoop: true }) : smallDownload(),
    });
    const grade = async (out, ...args) => {
      const run = await arcade(['grade', LAB, 'class.zip', '--out', out, ...args], {
        cwd: folder,
      });
      expect(run.status, run.stderr).to.equal(0);
      return contentsOf(join(folder, out));
    };
    const quiet = await grade('quiet', '--jobs', '1');
    const hogs = Array.from({ length: availableParallelism() }, () =>
      spawn(process.execPath, ['-e', 'for (;;);']),
    );
    const loaded = await grade('loaded', '--jobs', '3').finally(() =>
      hogs.forEach((hog) => hog.kill()),
    );

    const { submissions } = JSON.parse(quiet.get('results.json'));
    expect(new Set(submissions.map(({ score }) => score)).size).to.be.at.least(runs(2, 8));
    expect(quiet.get('results.json')).to.include('million steps');
    const shown = [...quiet.keys()].filter((name) => !name.startsWith('.records'));
    expect(shown.filter((name) => loaded.get(name) !== quiet.get(name))).to.deep.equal([]);
  });

  it('loses no grade and leaves no half-written file, whenever it is killed', async () => {
    const SIZE = runs(40, 150);
    const course = toyCourse(
      Object.assign(
        {},
        ...Array.from({ length: SIZE }, (_, n) => under(`class/s${n}/`, n % 2 ? GOOD : HALF)),
      ),
    );
    await course.arcade('grade', 'sums', 'class', '--out', 'whole');
    const whole = contentsOf(course.path('whole'));
    const records = course.path('out/.records');
    const gradesKept = () =>
      (existsSync(records) ? readdirSync(records) : []).filter((name) =>
        name.endsWith('-sums.json'),
      ).length;

    let [kept, kills, lastMs] = [0, 0, 200];
    for (let isDone = false; !isDone; kills++) {
      const child = spawn(process.execPath, [ARCADE, 'grade', 'sums', 'class', '--out', 'out'], {
        cwd: course.folder,
      });
      const closed = once(child, 'close');
      let progress = '';
      child.stderr.on('data', (text) => (progress += text));
      // The first kill is as it starts. Each later one comes a little after it has got further.
      const hasGotFurther = () => gradesKept() >= Math.min(SIZE, kept + 10);
      while (kills > 0 && child.exitCode === null && !hasGotFurther()) await setTimeout(10);
      await setTimeout(kept === SIZE ? (lastMs *= runs(1.6, 1.05)) : (kills * 7) % 40);
      child.kill('SIGKILL');
      isDone = (await closed)[0] === 0;

      const left = contentsOf(course.path('out'));
      // This mark is how the next run knows that the last one was cut short.
      if (!isDone) left.delete('.records/unfinished');
      expect([...left.keys()].filter((name) => left.get(name) !== whole.get(name))).to.deep.equal(
        [],
      );
      const reported = Number(/(\d+) of \d+\s*$/.exec(progress)?.[1] ?? 0);
      expect(gradesKept()).to.be.at.least(Math.max(kept, reported));
      kept = gradesKept();
    }
    expect(kills).to.be.at.least(5);
    expect(contentsOf(course.path('out'))).to.deep.equal(whole);
    expect(readdirSync(course.path('out/.records/drafts'))).to.deep.equal([]);
  });
});
