// Plays made-up terms against the real command, and keeps a course system's cells beside it.
import { existsSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import Papa from 'papaparse';
import { canvasExport, sums, toyCourse } from '../../support/toy-course.ts';
import { zipOf } from '../../support/zips.ts';

const IDS = ['1', '11', '12'];
/** Each kind of work: its code, its automatic score, and what besides a release ends its hold. */
const WORKS = {
  good: { code: 'a + b', score: 100 },
  half: { code: '(a + b) % 10', score: 60 },
  broken: { code: 'a +', score: 0, hold: 'release' },
  doubtful: { code: 'a + b; export const isHandMade = true', score: 60, hold: 'large' },
};

const id = fc.constantFrom(...IDS);
const submit = fc.record({
  do: fc.constant('submit'),
  id,
  kind: fc.constantFrom(...Object.keys(WORKS)),
});
const decide = fc.record({ do: fc.constantFrom('adjustment', 'large', 'release', 'delete'), id });
const event = fc.oneof(submit, decide, decide, fc.record({ do: fc.constant('enter'), id }));
const day = fc.record({
  events: fc.array(event, { maxLength: 4 }),
  download: fc.subarray(IDS, { minLength: 1 }),
  isExportFresh: fc.boolean(),
  isImported: fc.boolean(),
});
const term = fc.tuple(
  fc.array(submit, { minLength: 3, maxLength: 4 }),
  fc.array(day, { minLength: 6, maxLength: 6 }),
);

/** What the rules of the manual give, or `undefined` for a grade that must be held. */
function deserved(work, rows) {
  const releases = rows.filter((row) => row.line === 'release' && row.about === work);
  const others = rows.filter((row) => row.line !== 'release');
  const stands = (row) => row.about === work;
  const { score, hold } = WORKS[work.kind];
  const isAnswered = !hold || releases.length > 0 || others.some(({ line }) => line === hold);
  if (!isAnswered || !others.every(stands)) return undefined;
  const set = others.find(({ line }) => line === 'large');
  const adjusted = others
    .filter(({ line }) => line === 'adjustment')
    .reduce((sum, row) => sum + row.points, 0);
  return (set ? Math.min(60, score) + set.points : score) + adjusted;
}

async function play([opening, days], seen) {
  const course = toyCourse();
  const cells = Object.fromEntries(IDS.map((each) => [each, '']));
  const [submitted, graded, ours] = [{}, {}, Object.fromEntries(IDS.map((each) => [each, []]))];
  let [rows, exported, count] = [[], { ...cells }, 0];

  for (const { events, download, isExportFresh, isImported } of days) {
    for (const { do: what, id: who, kind } of [...opening.splice(0), ...events]) {
      count++;
      const own = rows.filter((row) => row.id === who);
      if (what === 'submit') submitted[who] = { kind, count };
      else if (what === 'enter') cells[who] = `${count}.25`;
      else if (what === 'delete') rows = rows.filter((row) => row !== own[0]);
      else if (
        (graded[who] || (submitted[who] && download.includes(who))) &&
        !(what === 'large' && own.some(({ line }) => line === what))
      ) {
        // Each student's points differ, so that nobody's grade can pass for another's.
        const points = what === 'release' ? '' : IDS.indexOf(who) + 1;
        rows.push({
          id: who,
          line: what,
          points,
          reason: `Note ${count}`,
          about: graded[who],
        });
      }
    }
    const present = download.filter((who) => submitted[who]);
    if (present.length === 0) continue;
    if (existsSync(course.path('class'))) course.remove('class');
    for (const who of present) {
      const work = (graded[who] = submitted[who]);
      course.write({
        [`class/team_1_${who}_${900 + work.count}_Lab7.zip`]: zipOf(
          sums(WORKS[work.kind].code, `Take ${work.count}.`),
        ),
      });
    }
    if (isExportFresh) exported = { ...cells };
    const table = rows.map((row) => [row.id, row.line, row.points, row.reason]);
    course.write({
      'book.csv': canvasExport(exported),
      'out/overrides.csv': Papa.unparse([['student', 'line', 'points', 'reason'], ...table]),
    });
    const { by } = await course.grade('class', {
      args: ['--gradebook', 'book.csv', '--jobs', '1'],
    });

    expect(by).to.have.all.keys(Object.keys(graded));
    const { data, meta } = Papa.parse(course.read('out/filled-gradebook.csv'), {
      header: true,
      skipEmptyLines: true,
    });
    expect(meta.fields.filter((field) => /\(\d+\)/.test(field))).to.deep.equal(['Lab 7 (70)']);
    const written = Object.fromEntries(data.map((row) => [row.ID, row['Lab 7 (70)']]));
    for (const who of IDS) {
      const score =
        graded[who] &&
        deserved(
          graded[who],
          rows.filter((row) => row.id === who),
        );
      if (graded[who]) {
        expect(by[who].holds.length > 0, `${who} is held`).to.equal(score === undefined);
      }
      const isOurs = exported[who] === '' || ours[who].includes(exported[who]);
      if (score === undefined || !isOurs) expect(written, `${who}'s row`).not.to.have.property(who);
      else if (who in written || exported[who] === '') {
        expect(written[who], `${who}'s grade`).to.equal(String(score));
      }
      if (graded[who]) seen[score === undefined ? 'held' : isOurs ? 'written' : 'foreign']++;
      if (who in written) ours[who].push(written[who]);
    }
    if (isImported) Object.assign(cells, written);
  }
}

describe('over a term of random events', function () {
  this.timeout(900_000);

  it("no exported grade is held or another student's, and no cell changes that the run didn't own", async () => {
    const seen = { held: 0, written: 0, foreign: 0 };
    const property = fc.asyncProperty(term, ([opening, days]) => play([[...opening], days], seen));
    await fc.assert(property, {
      seed: Number(process.env.ARCADE_SEED ?? 1),
      numRuns: 14,
      endOnFailure: true,
    });
    expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).to.be.at.least(5);
  });
});
