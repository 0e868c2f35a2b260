// From `npm start` to the first frame in Chromium, beside a bare p5 sketch under parcel.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { tempFolder } from '../support/arcade.ts';
import { launchBrowser } from '../support/browser.ts';
import { freshClone, npm, npmScript, userEnv } from '../support/student.ts';
import { median, millisecondsOf } from './statistics.ts';

const RUNS = 5;

const BARE = {
  'package.json': JSON.stringify({
    private: true,
    scripts: { start: 'parcel index.html --host 127.0.0.1' },
    browserslist: 'chrome >= 111',
  }),
  'package-lock.json': '{}',
  'index.html': '<!doctype html><script type="module" src="main.ts"></script>',
  'main.ts': `import p5 from 'p5';
    new p5((p) => {
      p.setup = () => p.createCanvas(500, 500);
      p.draw = () => p.background('navy');
    });`,
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function firstFrame(browser, { cwd, args }) {
  const port = await freePort();
  const page = await browser.newPage();
  let child;
  const ms = await millisecondsOf(async () => {
    const command = [npmScript(), 'start', '--', ...args, '--port', String(port)];
    child = spawn(process.execPath, command, { cwd, env: userEnv(), detached: true });
    let output = '';
    while (!/http:\S+\s/.test(output)) output += (await once(child.stdout, 'data'))[0];
    await page.goto(/http:\S+/.exec(output)[0], { waitUntil: 'commit' });
    await page.waitForFunction(
      () => document.querySelector('canvas')?.getContext('2d').getImageData(9, 9, 1, 1).data[3] > 0,
    );
  });
  // Ctrl+C, after long enough for each side to have saved its cache.
  await page.waitForTimeout(2500);
  await page.close();
  process.kill(-child.pid, 'SIGINT');
  await once(child, 'close');
  return ms;
}

export async function measure(report) {
  const ours = { cwd: await freshClone(), args: ['noverlap'], cache: '.arcade' };
  const bare = { cwd: tempFolder(BARE), args: [], cache: '.parcel-cache' };
  await npm(['ci'], ours.cwd);
  cpSync(join(ours.cwd, 'node_modules'), join(bare.cwd, 'node_modules'), {
    recursive: true,
    verbatimSymlinks: true,
  });

  const browser = await launchBrowser();
  try {
    for (const isCold of [true, false]) {
      const times = new Map([
        [ours, []],
        [bare, []],
      ]);
      for (let count = 0; count < RUNS; count++) {
        for (const [side, list] of times) {
          if (isCold) rmSync(join(side.cwd, side.cache), { recursive: true, force: true });
          list.push(await firstFrame(browser, side));
        }
      }
      const [a, b] = [...times.values()].map(median);
      report({
        name: `npm start to the first frame, ${isCold ? 'with no cache' : 'cached'}, over a bare sketch`,
        value: a / b,
        atMost: 1.25,
        detail: `${a.toFixed(0)} ms against ${b.toFixed(0)} ms, medians of ${RUNS}`,
      });
    }
  } finally {
    await browser.close();
  }
}
