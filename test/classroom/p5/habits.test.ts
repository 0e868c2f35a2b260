import { join } from 'node:path';
import { expect } from 'chai';
import { p } from '#framework';
import { HeadlessPlayer } from '#headless';
import { readLab } from '../../../classroom/project/lab.ts';
import { typeErrors } from '../../../classroom/project/type-errors.ts';
import { marksOf } from '../../support/drawing.ts';
import { inSandbox, p5Project } from '../../support/p5-lab.ts';

describe("what p5's users write", () => {
  it('takes its size from createCanvas, and says so if there are two or none', () => {
    const start = (game) => new HeadlessPlayer(() => (p.createCanvas(30, 20), game()));
    const player = start(() => ({ middle: p.width / 2 }));
    expect(player.game.middle).to.equal(15);
    expect(player.frame().size).to.deep.equal({ width: 30, height: 20 });
    expect(() => start(() => ({ size: { width: 9, height: 9 } }))).to.throw('Keep one');
    expect(() => new HeadlessPlayer(() => p.width)).to.throw('Call p.createCanvas');
  });

  for (const [colour, fill] of [
    ['rgb(255 0 0)', 'rgba(255,0,0,1)'],
    ['RGB(127.6, -3, 255)', 'rgba(128,0,255,1)'],
    ['rgb(100% 0% 0% / 50%)', 'rgba(255,0,0,0.5)'],
    ['rgba(0, 0, 255, .25)', 'rgba(0,0,255,0.25)'],
    ['hsl(480.2deg 100% 50%)', 'rgba(0,255,0,1)'],
    ['hsb(240, 100%, 100%)', 'rgba(0,0,255,1)'],
  ]) {
    it(`paints ${colour}`, () => {
      expect(marksOf((g) => g.fill(colour).circle(9, 9, 9))[0].fill).to.equal(fill);
    });
  }

  it('runs promises in the order that JavaScript does, before the next tick', async () => {
    const code = `const log = [];
      (async () => { log.push(1); await null; log.push(4); throw 'a'; })().catch((e) => log.push(e));
      Promise.race([new Promise(() => {}), 'b']).then((value) => log.push(value));
      Promise.allSettled([Promise.reject('c')]).then(([{ reason }]) => log.push(reason));
      Promise.resolve(5).then((value) => log.push(value));
      log.push(2)`;
    const game = await inSandbox('snapshot: () => log', code);
    expect(game.ask('snapshot')).to.deep.equal([1, 2, 4, 5, 'a', 'b', 'c']);
  });

  it("is told by the type check what the page would say, and not to change TypeScript's settings", async () => {
    const project = p5Project(`import { p, type Graphics, type SoundFile } from '#framework';
      export const size = p.createCanvas(9, 9);
      export const song: SoundFile = p.loadSound('a.wav', (sound) => sound.loop(0, size.width));
      document.title;
      setTimeout(() => {}, 9);
      process.exit();
      ellipse(1, 2, 3);
      export const draw = (g: Graphics) => g.splineVertex(1, 2);
      export let element: HTMLElement;
      new Set([1]).union(new Set());`);
    const errors = await typeErrors(readLab(join(project, 'labs/probe')));
    const words = errors.map((error) => error.replace(/^.*index\.ts:/, ''));
    expect(words.join()).not.to.match(/compiler option|'lib'|npm i/);
    [
      /^4: A game can't use "document"/,
      /^5: A game can't use "setTimeout". Use a Timer/,
      /^6: A game can't use "process"/,
      /^7: .*Check its spelling, or import it.* write g.ellipse or p.ellipse/,
      /^8: .* Use curveVertex\(\)/,
      /^9: Cannot find name 'HTMLElement'/,
      /^10: Property 'union' does not exist/,
    ].forEach((pattern, at) => expect(words[at]).to.match(pattern));
  });
});
