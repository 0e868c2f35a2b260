import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { HeadlessServices } from '#headless';
import { soundLengthOf } from '../../../classroom/grader/canvas/sound-length.ts';
import { LoadedSound } from '../../../framework/machinery/p5/loaded-sound.ts';
import { ROOT } from '../../support/arcade.ts';
import { playerOf } from '../../support/drawing.ts';
import { soundFile } from '../../support/p5-lab.ts';

describe("a sound file's length", () => {
  // Each is a second of one tone, made by FFmpeg. Some encoders pad it with silence.
  for (const name of ['tone.mp3', 'tone-mpeg2.mp3', 'tone.ogg', 'tone-opus.ogg', 'tone.m4a']) {
    it(`is read from ${name}, and a part of it throws nothing`, () => {
      const bytes = readFileSync(join(ROOT, 'test/fixtures/p5/sounds', name));
      expect(soundLengthOf(bytes)).to.be.within(1000, 1100);
      for (let end = 0; end < bytes.length; end += 97) soundLengthOf(bytes.subarray(0, end));
    });
  }

  it('is read from a WAV, and not from what is no sound', () => {
    expect(soundLengthOf(soundFile())).to.equal(250);
    expect(soundLengthOf(Buffer.from('<html>Not found</html>'))).to.equal(undefined);
  });
});

describe('a loaded sound', () => {
  /** A game with a sound of two seconds. `call` uses the sound as the game would. */
  function game(asset = { ms: 2000 }) {
    const [sound, heard] = [new LoadedSound({ name: 'a.wav', url: '', ...asset }), []];
    const speaker = {
      playFile: (_, { loop, fromMs }) =>
        heard.push(`${loop ? 'loop' : 'play'} ${Math.round(fromMs)}`),
      stopFile: () => heard.push('stop'),
    };
    let task, result;
    const services = Object.assign(new HeadlessServices(1), { sound: speaker });
    const player = playerOf({ handle: () => (result = task()) }, services);
    function call(method, ...values) {
      task = () => sound[method](...values);
      player.send({ type: 'control', id: '' });
      return result;
    }
    return { call, heard, wait: (ms) => player.wait(ms) };
  }

  it('goes on from a pause, at its rate, and says once that it has ended', () => {
    const { call, heard, wait } = game();
    call('onended', () => heard.push('ended'));
    call('play');
    wait(500);
    call('pause');
    wait(5000);
    expect([call('isPlaying'), call('isPaused')]).to.deep.equal([false, true]);
    call('play', 0, 2);
    wait(700);
    expect(call('isPlaying')).to.equal(true);
    wait(100);
    expect(call('isPlaying')).to.equal(false);
    call('stop');
    expect(heard).to.deep.equal(['play 0', 'stop', 'play 500', 'ended', 'stop']);
  });

  it('loops once however often it is asked, until it is told to play out', () => {
    const { call, heard, wait } = game();
    call('loop');
    wait(2500);
    call('loop');
    call('setLoop', false);
    wait(1600);
    expect(call('isPlaying')).to.equal(false);
    expect(heard).to.deep.equal(['loop 0', 'stop', 'play 500']);
  });

  it('follows its play mode', () => {
    const heardIn = (mode) => {
      const { call, heard } = game();
      call('play');
      call('playMode', mode);
      call('play');
      return heard.join();
    };
    expect(['sustain', 'restart', 'untilDone'].map(heardIn)).to.deep.equal([
      'play 0,play 0',
      'play 0,stop,play 0',
      'play 0',
    ]);
  });

  it("plays a file of unknown length, and says why it can't tell whether that has ended", () => {
    const { call, heard } = game({});
    call('play');
    expect(heard).to.deep.equal(['play 0']);
    expect(() => call('isPlaying')).to.throw("a.wav doesn't say how long it is");
  });
});
