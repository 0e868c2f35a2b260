import fs, { cpSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import { expect } from 'chai';
import stubborn from 'stubborn-fs';
import { Desk } from '../../../classroom/instructor/desk/desk.ts';
import { startDesk } from '../../support/desk.ts';
import {
  canvasExport,
  DOUBTFUL,
  EXTRA,
  GOOD,
  HALF,
  sums,
  toyCourse,
} from '../../support/toy-course.ts';
import { under, zipOf } from '../../support/zips.ts';

const RUBRIC = 'labs/sums/rubric/sums.rubric.ts';
const WITH_BOOK = { args: ['--gradebook', 'book.csv', '--jobs', '1'] };
const comment = (text, amount = 0) => ({ kind: 'comment', text, amount, unit: 'points' });
const line = (id, points) => ({ kind: 'line', line: id, points, text: '' });
const refusal = (promise) =>
  promise.then(
    () => 'It was accepted.',
    ({ message }) => message,
  );

/** A desk with no server, and so with no process of its own. It has the methods of `startDesk`. */
function deskOn(folder, marker) {
  const desk = new Desk(folder, marker);
  function get(path) {
    desk.catchUp();
    const student = desk.record.students.find(({ file }) => path === `state/${file}`);
    return student ? desk.studentState(student) : desk.classState();
  }
  function decide(student, ...decisions) {
    const { version } = get(`state/${student}`);
    desk.save({ version, decisions: decisions.map((each) => ({ student, lab: 'sums', ...each })) });
  }
  return { get, decide, export: async () => (await desk.export(), get('state')) };
}

describe('arcade mark', () => {
  const desks = [];
  const open = async (...values) => (desks.push(await startDesk(...values)), desks.at(-1));
  afterEach(() => Promise.all(desks.splice(0).map((desk) => desk.kill())));

  let graded;
  before(async () => {
    graded = toyCourse({
      ...under('class/1/', GOOD),
      ...under('class/2/', DOUBTFUL),
      ...under('class/3/', HALF),
      'book.csv': canvasExport({ 1: '', 2: '', 3: '' }),
    });
    await graded.grade('class', WITH_BOOK);
  });
  /** Only the class's folder: no lab, download or gradebook is beside it. */
  function copy() {
    const course = toyCourse();
    course.remove('labs');
    cpSync(graded.path('out'), course.path('out'), { recursive: true });
    return course;
  }

  it('exports from the folder alone, with copies put together and overrides.csv beside them', async () => {
    const [here, there] = [copy(), copy()];
    const [ann, bo] = [deskOn(here.path('out'), 'Ann'), deskOn(there.path('out'), 'Bo')];
    ann.decide('2', line('large', 40));
    bo.decide('2', line('large', 10));
    bo.decide('3', comment('Late', -5));
    here.decide('1,adjustment,2,Neat');
    cpSync(there.path('out/marks'), here.path('out/marks'), { recursive: true });
    expect(ann.get('state').isExported).to.equal(false);
    const { rows, isExported } = await ann.export();
    expect([isExported, here.exported()]).to.deep.equal([true, { 1: '102', 3: '55' }]);
    expect(rows[1]).to.deep.include({ section: 'A', markers: ['Ann', 'Bo'] });
    expect(here.read('out/reports/3.html')).to.include('Late (−5)');
    expect(here.read('out/reports/2.html')).not.to.match(/\b(Ann|Bo) says/);

    const { marks } = ann.get('state/2');
    ann.decide('2', { ...line('large', 10), replaces: marks.map(({ id }) => id) });
    await ann.export();
    expect(here.exported()).to.deep.equal({ 1: '102', 2: '70', 3: '55' });
    const [, bos] = readdirSync(here.path('out/marks'));
    expect(here.read(`out/marks/${bos}`)).to.equal(there.read(`out/marks/${bos}`));

    here.write({ [`out/marks/${bos}`]: '' });
    expect((await ann.export()).notes.join()).to.include(
      'had 2 marks at the last export, and has 0',
    );
  });

  it('says why it refuses a decision or an export, and writes nothing', async () => {
    const course = copy();
    const desk = await open(course.path('out'), 'Ann');
    const old = { version: 'old', decisions: [{ ...comment('Hm'), student: '1', lab: 'sums' }] };
    expect(await refusal(desk.post('state/1', old))).to.include('graded again');
    expect(await refusal(desk.decide('1', comment('Fine'), line('large', 41)))).to.include(
      '0 to 40',
    );
    expect(await refusal(desk.decide('1', comment(' ', -5)))).to.include('Write what');
    expect(await refusal(desk.decide('1', { kind: 'remark', remark: 'none' }))).to.include(
      'removed',
    );
    expect(await refusal(desk.post('state/1', { decisions: 'all' }))).to.include('cannot read');
    course.write({ 'out/.records/unfinished': '' });
    expect(await refusal(desk.export())).to.include('being graded');
    course.remove('out/.records/unfinished');
    course.decide('9,large,1,Typo');
    expect(await refusal(desk.export())).to.include('No student has the id "9"');
    expect(readdirSync(course.path('out'))).not.to.include('marks');
    expect(() => new Desk(course.folder, 'Ann')).to.throw('holds no graded class');
  });

  it('keeps no marks in the cache', () => {
    const course = copy();
    cpSync(course.path('out'), course.path('.arcade/out'), { recursive: true });
    expect(() => new Desk(course.path('.arcade/out'), 'Ann')).to.throw('Move the folder');
  });

  it('stops at a conflicted copy of overrides.csv, for as long as it is there', async () => {
    const course = copy();
    const desk = deskOn(course.path('out'), 'Ann');
    const name = 'out/overrides (conflicted copy).csv';
    expect(desk.get('state').problem).to.equal(undefined);
    course.write({ [name]: `${course.read('out/overrides.csv')}1,adjustment,2,Neat` });
    expect(await refusal(desk.export())).to.include('has rows that overrides.csv lacks');
    course.remove(name);
    expect((await desk.export()).isExported).to.equal(true);
  });

  it('does not look exported, whichever file an export was killed at', async () => {
    const course = copy();
    deskOn(course.path('out'), 'Ann').decide('3', comment('Late', -5));
    const { renameSync } = stubborn.retry;
    const seen = [];
    stubborn.retry.renameSync = () => (from, to) => {
      fs.renameSync(from, to);
      const uploads = fs.existsSync(course.path('out/filled-gradebook.csv'))
        ? course.exported()
        : {};
      seen.push({ to, grade: uploads[3], ...deskOn(course.path('out'), 'Bo').get('state') });
    };
    const state = await deskOn(course.path('out'), 'Ann')
      .export()
      .finally(() => (stubborn.retry.renameSync = renameSync));
    expect(seen.map(({ isExported }) => isExported))
      .to.include(false)
      .and.not.include(true);
    const onceReportsChange = seen.slice(seen.findIndex(({ to }) => to.endsWith('3.html')));
    expect(onceReportsChange.map(({ grade }) => grade))
      .to.include('55')
      .and.not.include('60');
    expect(state.isExported).to.equal(true);
  });

  it('answers only its own pages, and asks more of a write than of a read', async () => {
    const course = copy();
    const desk = await open(course.path('out'), 'Ann');
    const { origin, port, pathname } = new URL(desk.at('state/1'));
    const { version } = await desk.get('state/1');
    const body = JSON.stringify({
      version,
      decisions: [{ ...comment('Hm', 5), student: '1', lab: 'sums' }],
    });
    const status = (method, headers, path = pathname) =>
      new Promise((resolve) => {
        request({ host: '127.0.0.1', port, path, method, headers }, (response) =>
          resolve(response.resume().statusCode),
        ).end(method === 'GET' ? undefined : body);
      });
    const own = { origin, 'content-type': 'application/json' };
    const strangers = [
      { origin: 'http://example.test' },
      { origin: 'null' },
      { origin: 'http://127.0.0.1:1' },
      { host: `example.test:${port}`, origin: `http://example.test:${port}` },
      { 'sec-fetch-site': 'same-site' },
    ];
    for (const stranger of strangers) {
      const statuses = [
        await status('GET', stranger),
        await status('POST', { ...own, ...stranger }),
      ];
      expect(statuses, JSON.stringify(stranger)).to.deep.equal([403, 403]);
    }
    expect(await status('POST', { 'content-type': 'application/json' })).to.equal(403);
    expect(await status('POST', { origin, 'content-type': 'text/plain' })).to.equal(403);
    expect(await status('GET', {}, '/state/1')).to.equal(403);
    for (const path of ['.records/class.json', 'review/..%2F.records%2Fclass.json', 'export']) {
      expect(await status('GET', {}, pathname.replace('state/1', path)), path).to.equal(404);
    }
    expect((await desk.get('state/1')).marks).to.deep.equal([]);
    expect(await status('POST', own)).to.equal(200);
  });

  it('loses no saved decision when it is killed', async () => {
    const course = copy();
    const saved = [];
    // It is killed as one save is answered, with more saves and an export under way.
    for (const count of [1, 4]) {
      const desk = await open(course.path('out'), 'Ann');
      const goal = saved.length + count;
      const saves = Array.from({ length: 8 }, async (_, n) => {
        const text = `${n} of the try with ${count}`;
        await desk.decide('1', comment(text));
        if (saved.push(text) === goal) await desk.kill();
      });
      await Promise.allSettled([desk.export(), ...saves]);
      expect(saved).to.have.length.at.least(goal);
    }
    await deskOn(course.path('out'), 'Bo').export();
    const [{ comments }] = JSON.parse(course.read('out/results.json')).submissions;
    expect(comments.map(({ text }) => text)).to.include.members(saved);
  });

  it("knows the lines that a person marks, from the student's check to the gradebook", async () => {
    const course = toyCourse({
      ...under('class/1/', GOOD),
      ...under('class/2/', GOOD),
      'labs/sums/README.md': 'It adds.',
      'labs/sums/ASSIGNMENT.md': '<!-- rubric --><!-- /rubric -->',
      'book.csv': canvasExport({ 1: '', 2: '' }).replace('10,100', '10,110'),
    });
    const rubric = course.read(RUBRIC).replace('look,', 'manualLine,');
    course.write({
      [RUBRIC]: `${rubric} manualLine('style', 10, 'Reads well', 'Look at the names.');`,
    });
    const check = await course.arcade('check', 'sums');
    expect(check.status).to.equal(0);
    expect(check.stdout)
      .to.include('100 / 110')
      .and.include('A person marks style, for up to 10 more');
    const verify = await course.arcade('verify', 'sums', '--seeds', '1');
    expect(verify.stdout).to.match(/ok +The reference scores 100 .*\n +A person marks style/);

    const { stdout } = await course.grade('class', WITH_BOOK);
    expect([course.exported(), stdout.includes('Not marked yet')]).to.deep.equal([{}, true]);
    deskOn(course.path('out'), 'Ann').decide('1', line('style', 7.5));
    const { by } = await course.grade('class', WITH_BOOK);
    expect([course.exported(), by[2].unmarked]).to.deep.equal([{ 1: '107.5' }, ['style']]);
    expect(by[1].overrides[0].by).to.equal('Ann');
    expect(course.read('out/reports/1.html')).not.to.include('Look at the names');
  });

  it('says which basic lines an extra build broke, and compares the two', async () => {
    const index = `${EXTRA['src/index.ts']} export { add };`;
    const extraOn = (base) =>
      zipOf({ ...under('sums-extra/', { 'src/index.ts': index }), ...under('sums/', base) });
    const course = toyCourse({
      'class/s_1_91_Lab7.zip': zipOf(GOOD),
      'class/s_1_92_Lab7Extra.zip': extraOn(sums('(a + b) % 10')),
      'class/s_2_93_Lab7.zip': zipOf(HALF),
      'class/s_2_94_Lab7Extra.zip': extraOn(HALF),
    });
    const { by } = await course.grade('class', { lab: 'sums-extra', args: ['--jobs', '1'] });
    expect(by[1].looks).to.include('It fails lines that the basic build passes: large.');
    expect(by[2].looks.join()).not.to.include('basic build');
    const desk = await open(course.path('out'), 'Ann');
    expect(await (await fetch(desk.at('compare/s-1/sums-extra'))).text()).to.include(
      '"broken":["large"]',
    );
  });
});
