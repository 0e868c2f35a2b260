import { spawn } from 'node:child_process';
import { existsSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { ROOT, run, startDevServer, tempFolder } from './support/arcade.ts';
import { useHeadlessShell } from './support/browser.ts';
import { RELEASE, runs } from './support/release.ts';
import { freshClone, npm, npmScript, userEnv } from './support/student.ts';

/** Each file under a folder, with its size and time. */
function stateOf(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => {
    const { size, mtimeMs } = statSync(join(folder, name));
    return `${name} ${size} ${mtimeMs}`;
  });
}

/** For each change, student-way.sweep.ts shows that a first command installs the packages. */
function lendPackages(folder) {
  if (!RELEASE) symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}

let shared;

/** Only the release check gives each test a clone of its own. */
const newClone = () => (RELEASE ? freshClone() : (shared ??= freshClone().then(lendPackages)));

describe('installing', function () {
  this.timeout(900_000);
  const { open } = useHeadlessShell();

  async function expectToPlay(url) {
    const page = await open(url);
    await page.locator('.game canvas').first().waitFor();
    await page.locator('.live-states svg').first().waitFor();
    await page.close();
  }

  it('npm start works as the first command in a fresh clone', async () => {
    const cwd = await newClone();
    const args = [npmScript(), 'start', '--', 'noverlap', '--port', '0'];
    const child = spawn(process.execPath, args, { cwd, env: userEnv(), detached: true });
    try {
      let output = '';
      for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
        if (/http:\S+\s/.test((output += chunk))) break;
      }
      await expectToPlay(/http:\S+/.exec(output)[0]);
    } finally {
      process.kill(-Number(child.pid));
    }
  });

  it('npm test works in a clone, and with no browser skips only outside CI', async () => {
    const cwd = await newClone();
    const others = ['labs/**', 'test/{classroom,labs,uml,web}/**'].flatMap((glob) => [
      '--ignore',
      glob,
    ]);
    const test = (CI) =>
      run(
        process.execPath,
        [npmScript(), 'test', '--', ...others, '--grep', 'the page of replays|Timer'],
        {
          cwd,
          env: { ...userEnv(), CI, ARCADE_BROWSER: join(cwd, 'no browser') },
        },
      );
    const atHome = await test('');
    expect(atHome.stdout)
      .to.contain('Install Chrome')
      .and.match(/[1-9]\d* passing[^]*\b2 pending/);
    expect(atHome.status).to.equal(0);
    expect((await test('true')).status).not.to.equal(0);
  });

  const sources = {
    "npm pack's tarball": async () => {
      const clone = await newClone();
      const { stdout } = await npm(['pack', '--json'], clone);
      return join(clone, JSON.parse(stdout)[0].filename);
    },
    'a git URL': async () => `git+${pathToFileURL(await freshClone()).href}`,
  };
  for (const [name, source] of Object.entries(sources).slice(0, runs(1, 2))) {
    it(`every command works from ${name}, and none writes into node_modules`, async () => {
      const cwd = tempFolder({ 'package.json': '{}' });
      const installed = await npm(['install', await source()], cwd);
      expect(installed.status, installed.stderr).to.equal(0);
      const before = stateOf(join(cwd, 'node_modules'));
      const bin = join(cwd, 'node_modules/.bin/arcade');
      const succeeds = async (...args) => {
        const { status, stdout, stderr } = await run(bin, args, { cwd });
        expect(status, `${args.join(' ')}\n${stdout}${stderr}`).to.equal(0);
        return stdout;
      };

      await succeeds('new', 'moths');
      await succeeds('verify', 'moths', '--seeds', String(runs(1, 5)));
      const server = await startDevServer([], { cwd, bin });
      try {
        for (const lab of ['dr-mario-basic', 'moths']) await expectToPlay(`${server.url}${lab}/`);
      } finally {
        await server.stop();
      }

      await succeeds('handout', 'noverlap', 'moths', '--out', 'handout');
      const handout = lendPackages(join(cwd, 'handout'));
      expect((await npm(['run', 'check', 'moths'], handout)).stdout).to.contain('Moths: 0 / 100');
      expect(
        await succeeds('grade', 'noverlap', 'node_modules/pattern-arcade/labs/noverlap'),
      ).to.contain('Score: 100 / 100');
      expect(await succeeds('uml', 'noverlap', '--stdout')).to.contain('ShapesCanvas');
      await succeeds('uml', RELEASE ? 'dr-mario-basic' : 'noverlap', '--out', 'diagrams');
      await succeeds('compare', '--out', 'comparison');
      for (const file of ['diagrams/overview.svg', 'comparison/index.html']) {
        expect(existsSync(join(cwd, file)), file).to.equal(true);
      }

      // The settings that `arcade new` wrote serve an editor and plain mocha.
      const tool = (command, ...args) =>
        run(join(cwd, 'node_modules/.bin', command), args, { cwd });
      expect(await tool('tsc', '-p', 'labs')).to.include({ status: 0, stdout: '' });
      expect((await tool('mocha', '--require', 'tsx', 'labs/moths/rubric/*.ts')).stdout).to.match(
        /[1-9]\d* passing(?![^]*failing)/,
      );
      expect(stateOf(join(cwd, 'node_modules'))).to.deep.equal(before);
    });
  }
});
