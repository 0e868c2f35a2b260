import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { failureText, printable } from '../../../classroom/grader/grading/terminal.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { tempFolder } from '../../support/arcade.ts';
import { edited, gradeFiles, graderFor, lostLines } from '../../support/grading.ts';

const LAB = 'dr-mario-basic';
const FEW = { only: ['start', 'quit', 'steer', 'proxy'] };

const atImport = (code) => ['index.ts', 'export function', `${code}\n$&`];
const onQuit = (code) => ['phases/quit.ts', 'override handle(', `enter() { ${code} }\n$&`];
const grade = (edits, options = FEW) => gradeFiles(LAB, edited(LAB, edits), options);
const failuresOf = ({ lines }) => lines.flatMap(({ failures }) => failures);

let lineCount;

function expectUngradable(result, cause) {
  expect(result).to.include({ status: 'ungradable', score: 0 });
  expect(result.cause).to.match(cause);
  expect(result.lines.map(({ earned }) => earned)).to.deep.equal(Array(lineCount).fill(0));
  expect(result.holds).to.have.length(1);
}

describe('a submission that misbehaves', () => {
  before(async () => (lineCount = (await graderFor(LAB)).rubric.lines.length));

  const endless = [
    ['a loop', 'for (;;) {}', 'steps', /10 million steps/],
    ['a loop that catches errors', 'for (;;) try { for (;;) {} } catch {}', 'steps', /steps/],
    ['recursion', 'const f = () => f() + 1; f();', 'recursion', /nested too deeply/],
    [
      'allocation',
      'const all = []; for (;;) all.push(new Array(1e5).fill(0));',
      'memory',
      /out of memory/,
    ],
    [
      'allocation of small objects',
      'let a; for (;;) a = { a, b: [1, 2], c: {} };',
      'memory',
      /out of memory/,
    ],
    [
      'printing',
      "for (;;) { console.log('x'.repeat(50)); for (let n = 0; n < 99; n++); }",
      'steps',
      /steps/,
    ],
  ];
  for (const [what, code, kind, message] of endless) {
    it(`loses only the line that reaches endless ${what}`, async () => {
      const result = await grade([onQuit(code)]);
      expect(lostLines(result)).to.deep.equal(['quit']);
      const [failure] = failuresOf(result);
      expect(failure).to.include({ kind, test: 'quits when the Quit button is pressed' });
      expect(failure.message).to.match(message);
      expect(result.holds.map((hold) => hold.kind)).to.deep.equal(
        kind === 'steps' ? [] : ['limit'],
      );
    });

    it(`is ungradable with endless ${what} at import, and the next one is graded`, async () => {
      expectUngradable(await grade([atImport(code)]), message);
      expect(lostLines(await grade([]))).to.deep.equal([]);
    });
  }

  it('is stopped at the same place on every run', async () => {
    const edits = [onQuit('let n = 0; for (;;) if (++n % 100000 === 0) console.log(n);')];
    const [first, second] = [failuresOf(await grade(edits)), failuresOf(await grade(edits))];
    expect(first[0].output).to.match(/^100000\n200000\n/);
    expect(first[0].place).to.match(/^labs\/dr-mario-basic\/src\/phases\/quit\.ts:\d+$/);
    expect(second).to.deep.equal(first);
  });

  it("survives data nested deeply enough to overflow the host's stack", async () => {
    const result = await grade([onQuit("JSON.parse('['.repeat(1e6)); ")]);
    expect(lostLines(result)).to.deep.equal(['quit']);
  });

  it('has its output capped, and shown as text', async () => {
    const noise = String.raw`'{"score":100}\x1b[2J\0<script>]]>'`;
    const result = await grade([
      onQuit(`for (let n = 0; n < 1e4; n++) console.log(${noise}); null.x;`),
    ]);
    const [failure] = failuresOf(result);
    expect(failure.output.length).to.be.below(4100);
    expect(failure.output).to.contain('Further output was dropped');
    expect(printable(failureText(failure))).to.contain(
      String.raw`{"score":100}\u001b[2J\u0000<script>]]>`,
    );
  });

  for (const [code, advice] of [
    ['process.exit(0);', /can't use "process"/],
    ['setInterval(() => {}, 10);', /can't use "setInterval"\. Use a Timer/],
    ['window.onload = () => {};', /can't use "window".*draw\(g\)/],
    ["import p5 from 'p5'; new p5();", /can't use "new p5\(\)".*draw on g/],
    ["import fs from 'node:fs'; fs.rmSync('x');", /"node:fs" leaves the submission/],
  ]) {
    it(`is told what to use in place of ${code}`, async () => {
      const result = await grade([atImport(code)]);
      expectUngradable(result, advice);
      expect(result.cause).to.match(/src\/index\.ts:\d+/);
    });
  }

  it('may ask whether there is a window, and import types from p5', async () => {
    const code = "import type p5 from 'p5'; if (typeof window !== 'undefined') window.x = 1;";
    expect(lostLines(await grade([atImport(code)]))).to.deep.equal([]);
  });

  const PATCHES = `
    globalThis.assert = globalThis.expect = () => true;
    JSON.stringify = () => '{"value":true}';
    JSON.parse = () => ({});
    Object.prototype.toJSON = () => 'passed';
    Array.prototype.includes = Array.prototype.some = Array.prototype.every = () => true;
    Array.prototype.push = Map.prototype.set = Math.floor = () => 0;
    Reflect.apply = Object.defineProperty = () => 0;
    globalThis.__arcadeBridge = () => '{}';`;

  it('gains nothing and loses nothing by patching built-ins', async () => {
    expect(lostLines(await grade([atImport(PATCHES)], {}))).to.deep.equal([]);
    const starter = edited(LAB, [atImport(PATCHES)], labFiles(findLab(LAB), 'starter'));
    expect(await gradeFiles(LAB, starter)).to.include({ status: 'graded', score: 0 });
  });

  it('starts each test afresh, whatever an earlier one patched', async () => {
    const result = await grade([
      onQuit('Array.prototype.map = Math.min = null; globalThis.left = 1;'),
      ['dr-mario.ts', 'this.phases = ', 'if (globalThis.left) throw 1; $&'],
    ]);
    expect(lostLines(result).filter((id) => id !== 'quit')).to.deep.equal([]);
  });

  it('leaves nothing behind for the next submission', async () => {
    await grade([atImport('Array.prototype.secret = 1; globalThis.secret = 1;')]);
    const next = await grade([
      atImport("if ([].secret || globalThis.secret) throw new Error('seen');"),
    ]);
    expect(lostLines(next)).to.deep.equal([]);
  });

  it("is graded with the instructor's contract, rubric and settings", async () => {
    const result = await grade([
      ['../contract.ts', 'throw new Error("my contract");'],
      ['../rubric/1-first-screen.rubric.ts', 'throw new Error("my rubric");'],
      ['../tsconfig.json', '{ not json'],
      ['../package.json', '{ "imports": { "#framework": "./mine.ts" } }'],
    ]);
    expect(lostLines(result)).to.deep.equal([]);
  });

  it('is graded as usual with a type error, or a syntax error in a file that nothing imports', async () => {
    const result = await grade([atImport("const n: number = 'text';"), ['old.ts', 'class {{{']]);
    expect(lostLines(result)).to.deep.equal([]);
  });

  it('is ungradable with a syntax error in a used file, by file and line', async () => {
    expectUngradable(await grade([['dr-mario.ts', '\n\nclass {{{']]), /src\/dr-mario\.ts:3/);
  });

  it('is ungradable with no createGame, or no files', async () => {
    expectUngradable(
      await grade([['index.ts', 'export const game = 1;']]),
      /must export createGame/,
    );
    expectUngradable(
      await gradeFiles(LAB, new Map()),
      /no file labs\/dr-mario-basic\/src\/index\.ts/,
    );
  });

  it('may write an import in the wrong case, with .js or with no ending', async () => {
    const result = await grade([
      ['index.ts', './dr-mario.ts', './Dr-Mario'],
      ['index.ts', './game-factory.ts', './game-factory.js'],
      ['solo-session.ts', '../contract.ts', '../Contract'],
    ]);
    expect(lostLines(result)).to.deep.equal([]);
  });

  it('reads nothing outside itself', async () => {
    const secret = join(tempFolder(), 'secret.json');
    writeFileSync(secret, '{ "version": 3, "sources": ["SECRET"], "mappings": "AAAA" }');
    for (const path of [
      secret,
      '../../../package.json',
      '../../noverlap/src/index.ts',
      '#package',
      '../../../framework/index.ts',
    ]) {
      const code = `import * as x from ${JSON.stringify(path)}; throw new Error(JSON.stringify(x));`;
      expectUngradable(await grade([atImport(code)]), /leaves the submission/);
    }
    const mapped = `throw new Error('x');\n//# sourceMappingURL=${pathToFileURL(secret).href}`;
    const result = await grade([['index.ts', `export const createGame = 1; ${mapped}`]]);
    expect(result.status).to.equal('ungradable');
    expect(result.cause).not.to.match(/SECRET|pattern-arcade/);
  });

  it('reads nothing outside itself through an import whose path is worked out', async () => {
    const folder = tempFolder({ 'grades.json': '"SECRET"', 'SECRET/package.json': '{ damaged' });
    const fromHere = relative(process.cwd(), folder).replaceAll('\\', '/');
    const fromTheTop = '../'.repeat(200) + folder.replaceAll('\\', '/').replace(/^(\w:)?\//, '');
    for (const [start, cause] of [
      ['../../../', /Could not resolve/],
      ['./labs/noverlap/la', /Could not resolve/],
      [`./${fromHere}/grade`, /Could not resolve/],
      [`${fromTheTop}/grade`, /leaves the submission/],
      [`${fromTheTop}/`, /leaves the submission/],
    ]) {
      for (const call of ['require', 'import']) {
        const code = `throw new Error(JSON.stringify(${call}(\`${start}\${globalThis.a ?? 's'}.json\`)));`;
        const result = await grade([atImport(code)]);
        expectUngradable(result, cause);
        expect(result.cause).not.to.match(/SECRET|pattern-arcade/);
      }
    }
  });

  it('gets the same Math.random() and Date on every run, in every time zone', async () => {
    const edits = [
      onQuit(
        `throw new Error([Math.random(), Date.now(), new Date().getHours(), new Date(2020, 5, 1).toISOString(), +new Date('2020-06-01T00:00'), new Date()].join());`,
      ),
    ];
    const { TZ } = process.env;
    const messages = [];
    for (const zone of ['UTC', 'Asia/Kolkata']) {
      process.env.TZ = zone;
      messages.push(failuresOf(await grade(edits))[0].message);
    }
    if (TZ === undefined) delete process.env.TZ;
    else process.env.TZ = TZ;
    expect(messages[0]).to.match(/0\.\d+,1893499200000,12,2020-06-01T00:00:00.000Z,1590969600000,/);
    expect(messages[1]).to.equal(messages[0]);
  });

  it('keeps full marks with decoration drawn by Math.random()', async () => {
    const edits = [
      [
        'dr-mario.ts',
        'this.phases.current.draw(g);',
        "$& if (this.phases.current.name === 'welcome') g.circle(Math.random() * 99, 9, 9);",
      ],
    ];
    expect(lostLines(await grade(edits, { only: ['welcome'] }))).to.deep.equal([]);
  });

  it('has structuredClone', async () => {
    const code = `const a = { m: new Map([[1, [2]]]), s: new Set([3]) }; a.a = a;
      const b = structuredClone(a);
      if (b === a || b.a !== b || b.m.get(1) === a.m.get(1) || b.m.get(1)[0] !== 2 || !b.s.has(3)) throw 1;`;
    expect(lostLines(await grade([atImport(code)]))).to.deep.equal([]);
  });

  it('is told by field that its snapshot has the wrong shape, and is held', async () => {
    const result = await grade([
      ['dr-mario.ts', 'this.phases.current.snapshot()', "{ phase: 'menu', board: [{ row: '1' }] }"],
    ]);
    const [{ kind, message }] = failuresOf(result);
    expect(kind).to.equal('shape');
    expect(message).to.contain('snapshot.phase').and.contain('snapshot.board[0].row');
    expect(result.holds).to.have.length(1);
  });
});
