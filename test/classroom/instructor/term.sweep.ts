// Plays made-up terms, and holds each export against a model and a course system's cells.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { runs } from '../../support/release.ts';
import { CLASSES, ROWS } from './term-classes.ts';
import { termOf } from './term-events.ts';
import { Term } from './term.ts';

/** Holds what was written against the model, and gives the cells that an import would set. */
function check(term) {
  const { course, seen } = term;
  const graded = Object.entries(term.entries).filter(([, entry]) => entry.graded);
  const { seed, submissions } = JSON.parse(course.read('out/results.json'));
  expect(seed).to.equal(5);
  expect(submissions.map(({ id }) => id)).to.have.members(graded.map(([id]) => id));
  const zip = course.path('out/feedback.zip');
  const markdown = course.path('out/git-feedback');
  const feedback = [
    ...(existsSync(zip) ? Object.keys(unzipSync(readFileSync(zip))) : []),
    ...(existsSync(markdown) ? readdirSync(markdown) : []),
  ];

  const scores = Object.fromEntries(ROWS.map((row) => [row, []]));
  for (const [id, entry] of graded) {
    const [score, result] = [
      entry.score(term.remarkPoints),
      submissions.find((each) => each.id === id),
    ];
    expect(
      result.holds.length > 0 ? undefined : result.score,
      `${id}: ${result.holds.join()}`,
    ).to.equal(score);
    const marks = term.page('Cy', id).marks.filter(({ stands }) => stands);
    expect(
      marks.map((each) => each.id),
      `${id}'s marks`,
    ).to.have.members(entry.standing.flatMap((each) => each.id ?? []));
    const isSent = feedback.some((name) => name.startsWith(term.kind.feedbackOf(id)));
    if (score === undefined) expect(isSent, `${id}'s feedback`).to.equal(false);
    else for (const row of term.kind.rowsOf[id]) scores[row].push(String(score));
    entry.shown = entry.holds;
    seen.sent += Number(isSent);
    seen.late += Number(entry.graded.count > entry.gradedBy);
    seen.passedOver += Number(entry.seen.some(({ count }) => count > entry.graded.count));
    seen.held += Number(score === undefined);
    seen.stale += Number(entry.hasStalePoints);
    seen.older += Number(entry.graded !== entry.newest);
  }

  const { data, meta } = Papa.parse(course.read('out/filled-gradebook.csv').trim(), {
    header: true,
  });
  const column = meta.fields.find((field) => field.startsWith(term.kind.column));
  const written = Object.fromEntries(
    data.map((row) => [/\d+$/.exec(row.ID ?? row.Identifier ?? row.Username)[0], row[column]]),
  );
  for (const row of ROWS) {
    const cell = term.given[row];
    const isOurs = cell === '' || term.ours[row].includes(cell);
    const isTaken = scores[row].length === 1 && scores[row][0] <= (term.kind.most ?? Infinity);
    if (!isTaken || !isOurs) expect(written).not.to.have.property(row);
    else if (row in written || cell === '') {
      expect(written[row], `Row ${row}`).to.equal(scores[row][0]);
    }
    if (row in written) term.ours[row].push(written[row]);
    seen.written += Number(row in written);
    seen.foreign += Number(scores[row].length === 1 && !isOurs);
  }
  return written;
}

async function play(term, [opening, days]) {
  term.happen(opening);
  // The last day goes back to the first download.
  for (const day of [...days, { ...days[0], isOld: true, pick: 0 }]) {
    term.happen(day.events);
    await term.grade(day);
    let written = check(term);
    for (const sitting of day.sittings) {
      term.happen(sitting);
      await term.desks.Cy.export();
      written = check(term);
    }
    if (day.isImported) Object.assign(term.cells, written);
  }
}

describe('over a term of random events', function () {
  this.timeout(900_000);

  const events = 'held stale older undone written foreign sent late passedOver'.split(' ');
  const seen = Object.fromEntries(events.map((event) => [event, 0]));

  for (const [index, [name, kind]] of Object.entries(CLASSES).entries()) {
    it(`in ${name}, no export is held, stale or another student's, and no decision is lost`, async () => {
      const term = fc.noBias(termOf(Object.keys(kind.rowsOf), runs(3, 5)));
      await fc.assert(
        fc.asyncProperty(term, (events) => play(new Term(kind, seen), events)),
        {
          seed: Number(process.env.ARCADE_SEED ?? 1) + index,
          numRuns: runs(1, 8),
          endOnFailure: true,
        },
      );
    });
  }

  it('has met each kind of event', () => {
    expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).to.be.above(0);
  });
});
