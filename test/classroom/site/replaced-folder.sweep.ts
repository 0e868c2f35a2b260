import { setTimeout } from 'node:timers/promises';
import { startDevServer, writeFiles } from '../../support/arcade.ts';
import { edited } from '../../support/grading.ts';
import { quickHandout } from '../../support/student.ts';

const LAB = 'dr-mario-basic';

describe('the dev server, when src/ is replaced at one stroke', function () {
  this.timeout(60_000);
  let student, server;
  before(async () => {
    student = await quickHandout(LAB);
    server = await startDevServer([], { cwd: student.folder, bin: student.bin });
  });
  after(() => server.stop());

  async function untilServed(text) {
    const textAt = async (name) => (await fetch(new URL(name, server.url))).text();
    for (; ; await setTimeout(200)) {
      const script = /src="([^"]+\.js)"/.exec(await textAt(''))?.[1];
      if (script && (await textAt(script)).includes(text)) return;
    }
  }

  it('serves the new code, and follows edits in its new folders', async () => {
    await untilServed('Your game goes here');
    student.write(edited(LAB));
    await untilServed('this.phases = ');
    await setTimeout(1000);
    const file = `${LAB}/src/phases/quit.ts`;
    const text = edited(LAB, [['phases/quit.ts', 'Thanks for playing', 'So long']]).get(file);
    writeFiles(student.folder, { [`labs/${file}`]: text });
    await untilServed('So long');
  });
});
