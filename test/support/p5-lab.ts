import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { skia } from '../../classroom/grader/node/skia.ts';
import { drawnBy } from '../../classroom/grader/rubric/game-driver.ts';
import { Bundle } from '../../classroom/grader/sandbox/bundle.ts';
import { TOOLS } from '../../classroom/grader/sandbox/protocol.ts';
import { Sandbox } from '../../classroom/grader/sandbox/sandbox.ts';
import { labFiles } from '../../classroom/grader/node/lab-files.ts';
import { readLab } from '../../classroom/project/lab.ts';
import { ROOT, tempFolder } from './arcade.ts';

/** A square of four colours: red at the top left, then green, blue and none. */
export function imageFile(side, type = 'image/png') {
  const canvas = skia().createCanvas(side, side);
  const context = canvas.getContext('2d');
  ['red', 'lime', 'blue'].forEach((fillStyle, at) =>
    Object.assign(context, { fillStyle }).fillRect(
      ((at % 2) * side) / 2,
      ((at >> 1) * side) / 2,
      side / 2,
      side / 2,
    ),
  );
  return canvas.toBuffer(type);
}

/** A quarter of a second of a square wave, as a WAV file. */
export function soundFile() {
  const samples = Buffer.from(Array.from({ length: 2000 }, (_, at) => (at % 20 < 10 ? 60 : 196)));
  const header = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x01\0\x08\0data....');
  header.writeUInt32LE(36 + samples.length, 4);
  for (const at of [24, 28]) header.writeUInt32LE(8000, at);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

function hugeImage() {
  const file = imageFile(2);
  for (const at of [16, 20]) file.writeUInt32BE(60_000, at);
  return file;
}

/** A project with one lab, 'probe'. Its page hands the game the part of its address after the #. */
export function p5Project(source, more = {}) {
  const files = {
    'lab.json': '{ "title": "Probe", "summary": "", "order": 9, "submission": "Probe" }',
    'index.html': readFileSync(join(ROOT, 'labs/dr-mario-basic/index.html')),
    'main.ts': `import { createGame } from './src/index.ts';
      import { mountGame } from '#sketch';
      const mount = () =>
        mountGame('#game', (services) => createGame(services, decodeURI(location.hash.slice(1))));
      let sketch = mount();
      onhashchange = () => (sketch.remove(), (sketch = mount()));`,
    'src/index.ts': source,
    'assets/tile.png': imageFile(16),
    'assets/photo.jpg': imageFile(64, 'image/jpeg'),
    'assets/damaged.png': '<svg></svg>',
    'assets/huge.png': hugeImage(),
    'assets/beep.wav': soundFile(),
    ...more,
  };
  return tempFolder(
    Object.fromEntries(Object.entries(files).map(([path, data]) => [`labs/probe/${path}`, data])),
  );
}

const sandbox = new Sandbox();

/** Gives a function that starts the probe's game in the grader's sandbox. */
export async function sandboxed(project) {
  const lab = readLab(join(project, 'labs/probe'));
  const bundle = await Bundle.of(lab, labFiles(lab));
  return async (setup, seed = 1) => {
    const connection = await sandbox.connect(bundle);
    const game = connection.copy(TOOLS, 'createGame', { seed, setup });
    return {
      ask: (method, ...values) => connection.copy(game, method, ...values),
      frame: () => drawnBy(connection, game),
    };
  };
}

/** A game in the sandbox, with these members. */
export async function inSandbox(members, before = '', more = {}) {
  const source = `import p5 from 'p5'; import { p } from '#framework';
    export function createGame(services) {
      ${before};
      return { size: { width: 400, height: 400 }, snapshot() {}, ${members} };
    }`;
  return (await sandboxed(p5Project(source, more)))();
}
