import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startDevServer, tempFolder, untilBuilt, writeFiles } from '../../support/arcade.ts';

const LAB = {
  'labs/note/lab.json': '{ "title": "Note", "summary": "", "order": 9, "submission": "Note" }',
  'labs/note/contract.ts': '',
  'labs/note/index.html': '<script type="module" src="./src/index.ts"></script>',
  'labs/note/src/index.ts': "import './words/first/word.ts';",
  'labs/note/src/words/first/word.ts': "console.log('word 0');",
};

describe('the dev server, at a save', function () {
  this.timeout(60_000);
  const cwd = tempFolder({ 'package.json': '{}', ...LAB });
  const src = join(cwd, 'labs/note/src');
  const file = join(src, 'words/first/word.ts');
  let server;
  let count = 0;

  /** `write` is given new code, which the page must then get. */
  async function expectToServe(write) {
    const word = `word ${++count}.`;
    await write(`console.log('${word}');`);
    await untilBuilt(server.url, word);
  }
  const plainly = (code) => writeFileSync(file, code);

  before(async () => {
    server = await startDevServer(['note'], { cwd });
    await untilBuilt(server.url, 'word 0');
  });
  after(() => server.stop());

  it('follows an editor that moves the file aside first', async () => {
    for (let saves = 0; saves < 6; saves++) {
      await expectToServe((code) => {
        renameSync(file, `${file}~`);
        plainly(code);
        rmSync(`${file}~`);
      });
    }
  });

  it('follows an editor that renames a draft over the file', () =>
    expectToServe((code) => {
      writeFiles(src, { '.draft': code });
      renameSync(join(src, '.draft'), file);
    }));

  it('names a file that is missing, and takes the new one when it is back', async () => {
    rmSync(file);
    await untilBuilt(server.url, /could not be built[^]*word\.ts/);
    await expectToServe(plainly);
  });

  it('follows src/ when it is written afresh, and then the edits in its new folders', async () => {
    await expectToServe((code) => {
      const index = readFileSync(join(src, 'index.ts'));
      rmSync(src, { recursive: true });
      writeFiles(src, { 'index.ts': index, 'words/first/word.ts': code });
    });
    await expectToServe(plainly);
  });

  it('follows src/ when another folder is moved into its place', async () => {
    await expectToServe((code) => {
      cpSync(src, join(cwd, 'other'), { recursive: true });
      writeFiles(cwd, { 'other/words/first/word.ts': code });
      renameSync(src, join(cwd, 'old'));
      renameSync(join(cwd, 'other'), src);
    });
    await expectToServe(plainly);
  });

  it('serves what was saved while it was stopped', () =>
    expectToServe(async (code) => {
      await server.stop('SIGINT');
      plainly(code);
      server = await startDevServer(['note'], { cwd });
    }));
});
