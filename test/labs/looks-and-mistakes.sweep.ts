import { expect } from 'chai';
import { gameFiles } from '../support/games.ts';
import { lostLines } from '../support/grading.ts';
import { describeVariants, gradeVariant } from '../support/looks.ts';

const MARIO = ['dr-mario-basic', gameFiles('right/mario-tight-pause-cover')];
const NOVERLAP = ['noverlap', gameFiles('right/noverlap-counts-frames')];

const CELL = /g\.fill\(c\.colour\);[^]*?30, 30\);/;
const PILL = 'for (let c of pill) drawCell(g, c);';
const BACK = 'g.background(220);\n  g.fill(255);';
const XY = 'const [x, y] = [95 + c.column * 30, 55 + c.row * 30];';
const FILL = 'g.fill(c.colour);';
const BOARD = 'drawCell(g, it.next());';
const SWAPPED = [FILL, "g.fill({ red: 'red', yellow: 'blue', blue: 'yellow' }[c.colour]);"];
const CLOCK = [
  ['let frames = 0;', '$& let age = 0, shown = 0;'],
  ['tick() { frames++;', '$& age++;'],
];
const IN_THE_MIDDLE = [PILL, 'pill.forEach((c, i) => drawCell(g, { ...c, column: 3 + i }));'];
const STILL_DRAWN = [
  ['let frames = 0;', '$& let gone = [];'],
  ['board = board.filter(', 'gone.push(...dead); $&'],
  [PILL, '$& for (let c of gone) drawCell(g, c);'],
];
const SEE_THROUGH = ['g.fill(0); g.rect(80', 'g.fill(0, 220); g.rect(80'];
const TOO_LOW = [PILL, 'for (let c of pill) drawCell(g, { ...c, row: c.row + 1 });'];

// prettier-ignore
describeVariants('a Dr. Mario that is right', ...MARIO, [
  ['neon outlines with a glow', '', [BACK, 'g.background(0); g.fill(10);'], [CELL, `${XY} const rgb = { red: [255, 40, 120], yellow: [240, 255, 0], blue: [0, 230, 255] }[c.colour]; g.push(); g.noStroke(); g.fill(...rgb, 50); g.circle(x, y, 60); g.noFill(); g.stroke(...rgb); g.strokeWeight(2); if (c.kind == 'half') g.rect(x - 15, y - 15, 30, 30); else g.circle(x, y, 20); g.pop();`]],
  ['a slide, a shake and bobbing viruses', '', ...CLOCK, [BACK, '$& g.translate(Math.max(0, 50 - age) * 8 + 2 * Math.sin(age), 2 * Math.cos(age));'], ['55 + c.row * 30, 26', '55 + c.row * 30 + 4 * Math.sin(age / 9 + c.row), 26'], ['{ drawGame(g); g.fill(0);', '{ g.fill(0);']],
  ['white letters on blue', '', [CELL, `${XY} g.fill('blue'); g.rect(x - 15, y - 15, 30, 30); g.fill('yellow'); g.textSize(14); g.text(c.kind == 'half' ? c.colour[0].toUpperCase() : c.colour[0], x - 5, y + 5);`]],
  ['emoji in the fill that was left over', '', [CELL, `${XY} g.textSize(24); g.textAlign(g.LEFT, g.TOP); g.text((c.kind == 'half' ? { red: '🟥', yellow: '🟨', blue: '🟦' } : { red: '👹', yellow: '🐥', blue: '🐳' })[c.colour], x - 14, y - 12);`]],
  ['a solid ghost, a beam, and a legend', '', [PILL, `let d = 0; while (pill.length && pill.every((c) => free(c.row + d + 1, c.column))) d++; for (let c of pill) { g.fill(...{ red: [255, 0, 0], yellow: [255, 255, 0], blue: [0, 0, 255] }[c.colour], 40); g.rect(80 + c.column * 30, 70 + c.row * 30, 30, d * 30); drawCell(g, { ...c, row: c.row + d }); } $& pill.forEach((c, i) => drawCell(g, { ...c, row: 1, column: 8.3 + i })); colors.forEach((k, i) => { g.fill(k); g.text(board.filter((c) => c.colour == k).length, 20, 100 + 30 * i); });`]],
  ['a pill that glides into its row', '', [PILL, 'for (let c of pill) drawCell(g, { ...c, row: c.row - 1 + (frames % 30) / 30 });'], ['g.rect(80, 40, 240, 480); g.fill(255); g.text', 'g.rect(80, 0, 240, 520); g.fill(255); g.text']],
  ['a pill that eases in draw()', '', ...CLOCK, [PILL, 'if (pill.length) shown += (pill[0].column - shown) * 0.25; for (let c of pill) drawCell(g, { ...c, column: c.column - pill[0].column + shown });'], ['{ drawGame(g); g.fill(0);', '{ g.fill(0);']],
  ['the fastest pace', '', ['frames % 30', 'frames % 12']],
  ['the slowest pace', '', ['frames % 30', 'frames % 120']],
], { few: 2 });

// prettier-ignore
describeVariants('a Dr. Mario with one thing misdrawn', ...MARIO, [
  ['yellow and blue swapped', 'viruses', SWAPPED],
  ['a mirrored board', 'viruses', ['95 + c.column', '305 - c.column'], ['80 + c.column', '290 - c.column']],
  ['an upright pill drawn flat', 'rotate', [PILL, 'pill.forEach((c, i) => drawCell(g, { ...c, row: pill[0].row, column: pill[0].column + i }));']],
  ['no yellow halves', 'stack', [FILL, "if (c.kind == 'half' && c.colour == 'yellow') return; $&"]],
  ['no blue viruses', 'viruses', [FILL, "if (c.kind == 'virus' && c.colour == 'blue') return; $&"]],
  ['rows and columns swapped', 'viruses', [CELL, "g.fill(c.colour); g.rect(c.row * 24, c.column * 24, 24, 24, c.kind == 'half' ? 0 : 9);"]],
  ['a canvas without the last row', 'viruses', ['height: 560', 'height: 492']],
  ['viruses on the corners of their cells', 'viruses', ['95 + c.column * 30, 55', '80 + c.column * 30, 40']],
  ['viruses that look like halves', 'viruses', ["if (c.kind == 'virus') g.ellipse", 'if (false) g.ellipse']],
  ['viruses in one another\'s colours', 'viruses', ['g.fill(c.colour);', "g.fill(c.kind == 'virus' ? { red: 'red', yellow: 'blue', blue: 'yellow' }[c.colour] : c.colour);"]],
  ['a last column that is not drawn', 'viruses', ['g.fill(c.colour);', 'if (c.column == 7) return; $&']],
  ['a pill drawn in one colour', 'spawn', [PILL, 'for (let c of pill) drawCell(g, { ...c, colour: pill[0].colour });']],
  ['a pill drawn a row too low', 'fall', TOO_LOW],
  ['a pill drawn in the middle', 'steer', IN_THE_MIDDLE],
  ['an upright pill drawn with its colours swapped', 'rotate', [PILL, 'pill.forEach((c, i) => drawCell(g, pill[0].row == pill[1].row ? c : { ...c, row: pill[1 - i].row }));']],
  ['vanished pieces that are still drawn', 'match', ...STILL_DRAWN],
  ['a second board that is not drawn', 'next-level', ['let frames = 0;', '$& let won = false;'], ["'virus')) deal();", "'virus')) { deal(); won = true; }"], ['while (it.hasNext())', 'while (!won && it.hasNext())']],
  ['a pause cover that is too short', 'pause-hides', ['g.rect(80, 40, 240, 480); g.fill(255); g.text', 'g.rect(80, 40, 240, 240); g.fill(255); g.text']],
  ['a see-through pause cover', 'pause-hides', SEE_THROUGH],
  ['each colour drawn as the next', 'viruses', [FILL, 'g.fill(colors[(colors.indexOf(c.colour) + 1) % 3]);']],
  ['yellow drawn as blue', 'viruses', [FILL, "g.fill(c.colour == 'yellow' ? 'blue' : c.colour);"]],
  ['every piece in one colour', 'viruses', [FILL, "g.fill('red');"]],
  ['a board in one colour', 'viruses', [BOARD, "drawCell(g, { ...it.next(), colour: 'red' });"]],
  ['no viruses', 'viruses', [FILL, "if (c.kind == 'virus') return; $&"]],
  ['a first column that is not drawn', 'viruses', [FILL, 'if (c.column == 0) return; $&']],
  ['a third row that is not drawn', 'viruses', [FILL, 'if (c.row == 3) return; $&']],
  ['a board that begins above the canvas', 'viruses', [BACK, '$& g.translate(0, -105);'], ['g.rect(80, 40, 240, 480); g.fill(255); g.text', 'g.rect(80, 0, 240, 520); g.fill(255); g.text']],
  ['cells too large for the canvas', 'viruses', [BACK, '$& g.scale(1.5);']],
  ['columns one pixel apart', 'viruses', ['95 + c.column * 30', '95 + c.column'], ['80 + c.column * 30', '80 + c.column']],
  ['no pill', 'spawn', [PILL, '']],
  ['a pill in swapped colours', 'spawn', [PILL, 'pill.forEach((c, i) => drawCell(g, { ...c, colour: pill[1 - i].colour }));']],
  ['a pill a column to the right', 'spawn', [PILL, 'for (let c of pill) drawCell(g, { ...c, column: c.column + 1 });']],
  ['a pill that stays in the top row', 'spawn', [PILL, 'for (let c of pill) drawCell(g, { ...c, row: c.row - pill[0].row });']],
  ['only the first pill', 'next-pill', ['let frames = 0;', '$& let landed = false;'], ['pill[0].buddy = pill[1];', '$& landed = true;'], [PILL, 'if (!landed) $&']],
  ['no settled halves', 'stack', [BOARD, "{ const c = it.next(); if (c.kind == 'virus') drawCell(g, c); }"]],
  ['settled halves in one colour', 'stack', [BOARD, "{ const c = it.next(); drawCell(g, c.kind == 'half' ? { ...c, colour: 'red' } : c); }"]],
  // The grid is measured by the settled halves, so all else seems a row too high.
  ['settled halves a row too low', 'viruses fall', [BOARD, "{ const c = it.next(); drawCell(g, c.kind == 'half' ? { ...c, row: c.row + 1 } : c); }"]],
  ['always the board as it began', 'stack', [BOARD, '{ const c = (setup.board ?? board)[it.i]; it.next(); if (c) drawCell(g, c); }']],
], { few: 4, areMisdrawn: true });

// prettier-ignore
describeVariants('a Dr. Mario with other mistakes', ...MARIO, [
  ['a colour that never matches', 'match', ['y && y.colour', "y && y.colour != 'blue' && y.colour"]],
  ['swapped colours, and three more faults', 'viruses pause-hides steer match', ...STILL_DRAWN, SWAPPED, SEE_THROUGH, IN_THE_MIDDLE],
  ['no board at all', 'viruses spawn fall pause-hides resume steer next-pill stack match drop rotate next-level', [CELL, 'g.text(board.length, 20, 20);']],
  ['a colour for each virus by chance', 'viruses', ['colors[board.length % 3]', 'rng.pick(colors)']],
  ['viruses in row 3', 'viruses', ['integer(4, 15)', 'integer(3, 15)']],
  ['a game that only the first half can lose', 'game-over', [' || pill[1].row == 0', '']],
  ['a game that one column cannot lose', 'game-over', ['if (top)', 'if (top && board.at(-1).column != 2)']],
  ['swapped colours, and a pill drawn a row too low', 'viruses fall', SWAPPED, TOO_LOW],
  ['neither viruses nor a pill', 'viruses spawn', [FILL, "if (c.kind == 'virus') return; $&"], [PILL, '']],
], { few: 3 });

describe('a line that is graded by itself', () => {
  it('pays for its own fault in the picture, and for no earlier one', async () => {
    const only = ['steer', 'stack', 'rotate'];
    const grade = await gradeVariant(...MARIO, [SWAPPED, IN_THE_MIDDLE], { only });
    expect(lostLines(grade)).to.deep.equal(['steer']);
  });
});

const DRAW = 'shapes.draw(g);';
const each = (body, background = 20) => [
  DRAW,
  `${DRAW} g.background(${background}); for (const { x, y, radius: r } of shapes) { ${body} }`,
];
const onWhite = (body) => each(`g.noStroke(); ${body}`, 255);

// prettier-ignore
describeVariants('a Noverlap that is right', ...NOVERLAP, [
  ['a glow, a shadow and a pulse', '', each('g.noStroke(); g.fill(0, 120); g.circle(x + 5, y + 5, 2 * r); g.fill(0, 200, 255, 70); g.circle(x, y, 3 * r); g.fill(0, 200, 255); g.circle(x, y, 2 * r * (1 + 0.1 * Math.sin(frames + x)));')],
  ['balls that are half white, on white', '', onWhite("g.fill('white'); g.circle(x, y, 2 * r); g.fill('red'); g.arc(x, y, 2 * r, 2 * r, 0, Math.PI);")],
  ['thin outlines', '', each("g.noFill(); g.stroke('white'); g.circle(x, y, 2 * r);")],
  ['faint bubbles among twinkling stars', '', each('g.noStroke(); g.fill(255, 25); g.circle(x, y, 2 * r);'), ['if (over) { g.fill(0)', 'g.fill(255); for (let n = 0; n < 60; n++) g.circle(Math.random() * 500, Math.random() * 500, 3); $&']],
  ['spheres that darken towards the rim', '', each('g.noStroke(); for (let n = r; n > 0; n -= 2) { g.fill(255 - (200 * n) / r, 40, 40); g.circle(x, y, 2 * n); }')],
  ['targets, with a number on each', '', each("g.noStroke(); g.fill('crimson'); g.circle(x, y, 2 * r); g.fill(255); g.circle(x, y, 1.3 * r); g.fill(20); g.circle(x, y, 0.8 * r); g.fill(255); g.text(r, x, y);")],
  ['circles of one flat colour', '', each("g.noStroke(); g.fill('teal'); g.circle(x, y, 2 * r);")],
  ['faint circles with a large emoji', '', each("g.noStroke(); g.fill(45); g.circle(x, y, 2 * r); g.textAlign(g.CENTER, g.CENTER); g.textSize(1.1 * r); g.text('😀', x, y);")],
], { few: 2 });

// prettier-ignore
describeVariants('a Noverlap with one thing misdrawn', ...NOVERLAP, [
  ['circles of twice the size', 'drawn', each('g.circle(x, y, 4 * r);')],
  ['removed circles that are still drawn', 'remove', ['let frames = 0,', 'let gone = [], frames = 0,'], ['shapes.removeSelected();', 'gone.push(...shapes.removeSelected());'], [DRAW, '$& for (const shape of gone) shape.draw(g);']],
  ['half circles', 'drawn', onWhite("g.fill('red'); g.arc(x, y, 2 * r, 2 * r, 0, Math.PI);")],
  ['small circles in white ones, on white', 'drawn', onWhite("g.fill('white'); g.circle(x, y, 2 * r); g.fill('red'); g.circle(x, y, r);")],
  ['circles upside down', 'drawn', each('g.circle(x, 500 - y, 2 * r);')],
  ['a picture that is turned round', 'drawn', each('g.circle(500 - x, 500 - y, 2 * r);')],
  ['a picture of twice the size', 'drawn', each('g.circle(2 * x, 2 * y, 4 * r);')],
  ['circles of ten times the size', 'drawn', each('g.circle(x, y, 20 * r);')],
  ['circles that are all in the middle', 'drawn', each('g.circle(250, 250, 2 * r);')],
  ['circles of one size', 'drawn', each('g.circle(x, y, 90);')],
  ['circles from their corner', 'drawn', each('g.circle(x + r, y + r, 2 * r);')],
  ['squares', 'drawn', each('g.rect(x - r, y - r, 2 * r, 2 * r);')],
  ['only the newest ten circles drawn', 'drawn', [DRAW, 'for (const shape of [...shapes].slice(-10)) shape.draw(g);']],
], { few: 2, areMisdrawn: true });

// prettier-ignore
describeVariants('a Noverlap with other mistakes', ...NOVERLAP, [
  ['no circles at all', 'drawn remove selectable', each('')],
  ['clicks that work only in round one', 'remove', ['&& !over', '&& round == 1']],
  ['a radius of up to 75', 'random', ['integer(20, 70)', 'integer(20, 75)']],
  ['a margin of 20 for any radius', 'random', ['integer(r, 500 - r), r)', 'integer(r, 480), r)']],
  ['a last round of 80 ms', 'faster', ['30 - (round - 1) * 2', '[30, 24, 18, 12, 5][round - 1]']],
  ['rounds that are 15 ms faster', 'faster', ['frames++;', 'frames += 1000 / 60;'], [/if \(frames < 30[^]*?frames = 0;/, 'const gap = 515 - 15 * round; if (frames < gap) return; frames -= gap;']],
  ['a label that stops after round one', 'label', ["Score:' + points", "Score:' + Math.min(points, 10)"]],
], { few: 2 });
