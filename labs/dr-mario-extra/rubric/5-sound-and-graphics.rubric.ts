import { expect } from 'chai';
import { hint, line, look, marksOnlyIn, type Mark } from '#rubric';
import { FAR_VIRUS } from '../../dr-mario-basic/rubric/driver.ts';
import { start, type ExtraDriver } from './driver.ts';

/** Uneven gaps, so that no animation is caught at the same point each time. */
const GLANCES_MS = [0, 130, 170, 290, 370, 430, 610];
const ROUND_POLYGON_CORNERS = 8;
const THICK_LINE_PX = 8;

line('sound', 3, 'Sounds', () => {
  hint(
    'Call services.sound.play([{ hertz: 220, ms: 80 }]) when a pill lands, and play something else for a match.',
  );
  look('Do the sounds suit what happens, and are they bearable for a whole game?');

  function soundsOfPill(pill: string): string[] {
    const game = start({ board: `3 ...rb...\n4 ...r....\n5 ...r....`, pills: [pill, 'YY'] });
    const before = game.sounds().length;
    game.playPill();
    const audible = game
      .sounds()
      .slice(before)
      .map((tones) =>
        tones.filter(({ hertz, ms, volume = 1 }) => hertz > 0 && ms > 0 && volume > 0),
      );
    return audible.filter((tones) => tones.length > 0).map((tones) => JSON.stringify(tones));
  }

  it('plays one sound for a landing, and another for a match', () => {
    const landing = soundsOfPill('BY');
    expect(landing.length, 'The sounds of a pill that falls and lands').to.be.at.least(1);
    const others = soundsOfPill('RY').filter((sound) => !landing.includes(sound));
    expect(others.length, 'The further sounds of a pill that makes a match').to.be.at.least(1);
  });
});

/** How thick a mark's line is on the canvas, after any scaling. */
function thicknessOf({ weight = 0, matrix: [a, b, c, d] = [1, 0, 0, 1, 0, 0] }: Mark): number {
  return weight * Math.sqrt(Math.abs(a * d - b * c));
}

function inWords(mark: Mark): string {
  return mark.shape === 'path'
    ? `a line ${thicknessOf(mark).toFixed(1)} pixels thick, where ${THICK_LINE_PX} would do`
    : `a square-cornered ${mark.shape}`;
}

function isRounded(mark: Mark): boolean {
  const { shape, values } = mark;
  if (shape === 'rect') return values.slice(4).some((radius) => radius > 0);
  if (shape === 'polygon' || shape === 'path') {
    return values.length / 2 >= ROUND_POLYGON_CORNERS || thicknessOf(mark) >= THICK_LINE_PX;
  }
  return shape === 'ellipse';
}

line('graphics', 7, 'Animated viruses and rounded pills', () => {
  hint(
    'Count the time in tick(), and let it change how a virus is drawn. g.rect() takes a radius for each corner.',
  );
  look('Do the viruses have character, and are the pills shaped like pills?');

  it('animates the viruses', () => {
    // The twins differ only in where their viruses are, so what differs is the viruses.
    const [game, twin] = [start({ board: '15 ryb.....' }), start({ board: '15 .....ryb' })];
    const looks = new Set<string>();
    for (const ms of GLANCES_MS) {
      for (const each of [game, twin]) each.wait(ms);
      looks.add(JSON.stringify(marksOnlyIn(game.frame(), twin.frame())));
      if (looks.size > 1) break;
    }
    expect(looks.size, 'The ways in which the viruses are drawn within 2 s').to.be.at.least(2);
  });

  it('rounds the pills', () => {
    const withPill = (pill: string): ExtraDriver =>
      start({ board: FAR_VIRUS, pills: [pill, 'YY', 'YY', 'YY'] });
    const marks = marksOnlyIn(withPill('RR').frame(), withPill('BB').frame());
    const wanted = 'a rounded shape';
    const drawn = marks.map(inWords).join('\n') || 'nothing';
    expect(marks.some(isRounded) ? wanted : drawn, "What is drawn in a red pill's colour").to.equal(
      wanted,
    );
  });
});
