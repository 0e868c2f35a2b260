import { expect } from 'chai';
import { gameFiles } from '../support/games.ts';
import { edited, gradeFiles, lostLines } from '../support/grading.ts';

/** Each case is [what, edits of index.ts, the pattern lines that it loses, whether it is held]. */
function describePatternLines(lab, game, only, cases) {
  describe(`the pattern lines of ${lab}`, () => {
    for (const [what, edits, loses, isHeld = false] of cases) {
      it(`${what}: loses ${loses.join(', ') || 'nothing'}${isHeld ? ', held' : ''}`, async () => {
        const files = edited(
          lab,
          edits.map((edit) => ['index.ts', ...edit]),
          gameFiles(game),
        );
        const grade = await gradeFiles(lab, files, { only });
        expect(lostLines(grade)).to.deep.equal(loses);
        expect(grade.holds.length > 0, 'held').to.equal(isHeld);
      });
    }
  });
}

const DRAWS_BY_LOOP = [
  'while (it.hasNext()) drawCell(g, it.next());',
  'while (it.hasNext()) it.next(); for (let c of board) drawCell(g, c);',
];
const NO_PAUSE = ["if (i.key == 'KeyP') machine.changeTo(new Paused());", ''];

describePatternLines(
  'dr-mario-basic',
  'right/mario-one-file',
  ['state', 'iterator', 'proxy'],
  [
    // A bug elsewhere
    ['P does nothing', [NO_PAUSE], []],
    ['the pause never ends', [["if (i.type == 'keyDown' && i.key == 'KeyP')", 'if (false)']], []],
    ['the pause throws as it draws', [["g.text('PAUSED', 180, 280);", 'null.x;']], []],
    ['the steering keys are wrong', [[/Arrow(Left|Right)/g, '$1']], []],
    ['pills pass through viruses', [[' && !at(r, c); }', '; }']], []],
    ["the setup's pills are ignored", [['setup.pills ?', 'false ?']], []],
    ['the Start button has another id', [["i.id == 'start'", "i.key == 'Enter'"]], []],
    ['there is no controls()', [[/controls: .*/, '']], []],
    // The call may be anywhere.
    [
      'only matching uses the iterator',
      [DRAWS_BY_LOOP, ['for (let x of board) {\n    let run', 'for (let x of new It()) { let run']],
      [],
    ],
    [
      'only the count of viruses uses the iterator',
      [DRAWS_BY_LOOP, ['!board.some(', '![...new It()].some(']],
      [],
    ],
    // It doesn't get as far.
    ['Start does nothing', [["i.id == 'start'", 'false']], ['state', 'iterator', 'proxy']],
    ['no pill falls', [['frames % 30 == 0', 'false']], ['proxy']],
    // The pattern is for show, or made by hand.
    ['the iterator is run through for show', [DRAWS_BY_LOOP], ['iterator'], true],
    [
      'the proxy is made by hand',
      [['extends BaseProxy<Mover> {', '{ setSubject(subject) { this.subject = subject; }']],
      ['proxy'],
      true,
    ],
    [
      'each pill has a new proxy',
      [['proxy.setSubject(new Mover(pill))', 'proxy = new MoverProxy(new Mover(pill))']],
      ['proxy'],
      true,
    ],
    [
      'the states are only names',
      [
        [/extends State<any>/g, ''],
        [/changeTo\(new (\w+)\(\)\)/g, 'changeTo(new Name(new $1()))'],
        ['new StateMachine(new Welcome())', 'new StateMachine(new Name(new Welcome()))'],
        [/machine\.current\./g, 'PHASES[machine.current.name].'],
        ['machine.current.name].controls()', 'machine.current.name].controls?.() ?? []'],
        [/\]\.(handle|tick)\(/g, '].$1?.('],
        [
          'export function',
          `class Name extends State { constructor({ name }) { super(); this.name = name; } }
          const PHASES = { welcome: new Welcome(), playing: new Playing(), paused: new Paused(), over: new Over(), quit: new Quit() }; $&`,
        ],
      ],
      ['state'],
      true,
    ],
  ],
);

describePatternLines(
  'noverlap',
  'right/noverlap-counts-frames',
  ['selectable'],
  [
    ['the press removes a circle', [["'pointerUp'", "'pointerDown'"]], []],
    ["the setup's circles are ignored", [['setup.circles &&', 'false &&']], []],
    [
      'a loop over the container draws',
      [['shapes.draw(g);', 'for (const s of shapes) s.draw(g);']],
      [],
    ],
    ['a click does nothing', [["'pointerUp'", "'none'"]], ['selectable']],
    ['there is no draw()', [[/draw\(g: any\).*/, '']], ['selectable']],
    [
      'removeSelected() is called for show',
      [
        [
          'shapes.shapeAt(e)?.select(); shapes.removeSelected();',
          'const s = shapes.shapeAt(e); s?.select(); [...shapes.removeSelected()]; shapes.remove(s);',
        ],
      ],
      ['selectable'],
      true,
    ],
  ],
);
