// Makes labs/binario/recording.json, the finished game that its assignment shows. Binario is a whole
// page and no `createGame`, so the grader can't record it.
// After `npm run build`: npx tsx test/browser/record-binario.ts dist
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { ROOT } from '../support/arcade.ts';
import { launchBrowser } from '../support/browser.ts';
import { letPass, RUNNING_CLOCK } from '../support/game-clock.ts';
import { serve } from '../support/site.ts';
import { TouchPlayer } from './binario-game-players.ts';

const SIZE = { width: 360, height: 600 };
const MOMENT_MS = 400;
const QUALITY = 0.6;

const recording = { marks: [], images: {}, moments: [] };

async function play(player) {
  const { page } = player;

  /** Shows the screen as it is now, for so many moments. */
  async function show(caption, moments = 1) {
    const canvas = createCanvas(SIZE.width, SIZE.height);
    canvas.getContext('2d').drawImage(await loadImage(await page.screenshot()), 0, 0);
    const image = String(recording.marks.length);
    const whole = [0, 0, SIZE.width, SIZE.height];
    recording.images[image] = { size: SIZE, url: canvas.toDataURL('image/webp', QUALITY) };
    const marks = [
      recording.marks.push({ shape: 'image', image, values: [...whole, ...whole] }) - 1,
    ];
    for (let left = moments; left > 0; left--) {
      const ms = recording.moments.length * MOMENT_MS;
      recording.moments.push({ game: 0, ms, size: SIZE, marks, controls: [caption] });
    }
  }

  async function visit(address, screen, caption) {
    await page.evaluate(`location.hash = '${address}'`);
    await player.reach(screen);
    await show(caption, 5);
  }

  async function after(action, caption, moments?) {
    await action;
    await letPass(page, MOMENT_MS);
    await show(caption, moments);
  }

  await visit('#/', 'home', 'A new player');
  await visit('#/play/4x4-OObXaXhX', 'playing', 'A puzzle begins with its clues');
  await after(player.enter({ row: 0, column: 2, mark: 'X' }), 'A tap enters X', 2);
  await after(
    player.enter({ row: 0, column: 3, mark: 'O' }),
    'Two taps enter O, which breaks a rule',
    5,
  );
  await after(player.choose(/^Undo/), 'Undo', 3);
  await player.choose(/^Hint/);
  await after(player.see(/Row \d+, column/), 'A hint gives the next step, and its reason', 8);
  for (const answer of await player.answers()) {
    await after(player.enter(answer), 'The rest of the puzzle');
  }
  await player.reach('won');
  for (let shot = 0; shot < 3; shot++) await after(undefined, 'A win earns experience and gems', 2);
  await visit('#/daily', 'daily', 'Daily puzzles');
  await visit('#/modes', 'modes', 'Modes to unlock');
  await visit('#/store', 'store', 'The store');
}

const site = await serve(process.argv[2]);
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ ...TouchPlayer.device, viewport: SIZE });
  await page.addInitScript(RUNNING_CLOCK);
  await page.goto(`${site.url}binario/`);
  await play(new TouchPlayer(page));
  writeFileSync(join(ROOT, 'labs/binario/recording.json'), JSON.stringify(recording));
} finally {
  await browser.close();
  site.stop();
}
