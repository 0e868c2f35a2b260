// Games that play as they should, and use their lesson's idea only for show. Each is some edits
// to the starter or to the solution, with the lines that it must lose.
const STATES = `
  import { State } from '#framework';
  export class Ready extends State { name = 'ready'; draw() {} tick() {} handle() {} }
  export class Waiting extends State { name = 'waiting'; draw() {} tick() {} handle() {} }
  export class Biting extends State { name = 'biting'; draw() {} tick() {} handle() {} }`;
const withMachine = [
  ['states.ts', STATES],
  ['fishing.ts', /^/, `import { Biting, Ready, Waiting } from './states.ts';\n`],
  ['fishing.ts', 'private msLeft = 0;', '$& phases = new StateMachine(new Ready());'],
];

export const TOKENS = {
  'lesson-02-classes': [
    {
      what: 'a class whose fields are open to all',
      edits: [['balloon.ts', /private /g, '']],
      loses: ['private'],
    },
    {
      what: 'a setter that gives the rules away',
      edits: [
        ['balloon.ts', 'leak()', 'set air(air) { this.puffs = air; }\n$&'],
        ['party.ts', 'this.balloon.pump(3)', 'this.balloon.air += 3'],
      ],
      loses: ['method'],
    },
  ],
  'lesson-03-interfaces': [
    {
      what: 'one list that is sorted out again by instanceof',
      edits: [
        ['town.ts', /^/, `import { Lamp as L } from './lamp.ts';\n`],
        ['town.ts', 'light.draw(g);', 'if (light instanceof L) light.draw(g); else light.draw(g);'],
      ],
      loses: ['list'],
    },
    {
      what: 'a promise that is not kept',
      from: 'starter',
      edits: [
        ['pane.ts', 'class Pane', '$& implements Drawable, Selectable'],
        ['lamp.ts', 'class Lamp', '$& implements Drawable, Selectable'],
      ],
      loses: ['drawable', 'selectable', 'list', 'campfire'],
    },
  ],
  'lesson-04-inheritance': [
    {
      what: 'a subclass that keeps its copy of draw',
      edits: [['plate.ts', 'protected override trace', 'draw(g) { this.trace(g); }\n$&']],
      loses: ['circle'],
    },
  ],
  'lesson-05-diagrams': [
    {
      what: 'a tank that is held and never burns',
      edits: [['lander.ts', 'burn(ms)', 'burn(0)']],
      loses: ['has-a'],
    },
  ],
  'lesson-06-state': [
    {
      what: 'a machine that follows the flags',
      from: 'starter',
      edits: [
        ...withMachine,
        ['fishing.ts', 'this.isCast = true;', '$& this.phases.changeTo(new Waiting());'],
        ['fishing.ts', 'this.isBiting = true;', '$& this.phases.changeTo(new Biting());'],
        ['fishing.ts', /this.isCast = false;/g, '$& this.phases.changeTo(new Ready());'],
        ['fishing.ts', 'return { phase,', 'return { phase: this.phases.current.name,'],
        ['fishing.ts', /isCast/g, 'out'],
        ['fishing.ts', /isBiting/g, 'bit'],
      ],
      loses: ['machine', 'draw', 'tick', 'handle', 'tangle'],
    },
    {
      what: 'states that are only names, as after the second step',
      from: 'starter',
      edits: [
        ...withMachine,
        ['fishing.ts', /private is\w+ = false;|this.isBiting = false;/g, ''],
        ['fishing.ts', 'this.isCast = true;', 'this.phases.changeTo(new Waiting());'],
        ['fishing.ts', 'this.isBiting = true;', 'this.phases.changeTo(new Biting());'],
        ['fishing.ts', /this.isCast = false;/g, 'this.phases.changeTo(new Ready());'],
        ['fishing.ts', /this.isCast/g, `(this.phases.current.name !== 'ready')`],
        ['fishing.ts', /this.isBiting/g, `(this.phases.current.name === 'biting')`],
      ],
      loses: ['draw', 'tick', 'handle', 'tangle'],
    },
  ],
  'lesson-07-proxy': [
    {
      what: 'a proxy beside controls that are still told of each plane',
      edits: [
        ['airfield.ts', 'this.proxy.setSubject(this.plane);', '$& this.keys.plane = this.plane;'],
      ],
      loses: ['wire'],
    },
    {
      what: 'a proxy that keeps a plane that has gone',
      edits: [['airfield.ts', 'this.proxy.setSubject(undefined);', '']],
      loses: ['nobody'],
    },
  ],
  'lesson-08-iterator': [
    {
      what: 'an iterator that is walked and ignored',
      from: 'starter',
      edits: [
        [
          'index.ts',
          /$/,
          `import { BaseIterator } from '#framework';
          export class RowWalk extends BaseIterator {
            at = 0;
            hasNext() { return this.at < 20; }
            advance() { return { row: Math.floor(this.at / 5), column: this.at++ % 5 }; }
          }`,
        ],
        ['bulb-run.ts', /^/, `import { RowWalk } from './index.ts';\n`],
        ['bulb-run.ts', /this.column \+= 1;|const wire/g, '[...new RowWalk()]; $&'],
        ['bulb-run.ts', /(?<=[<=] )ROWS/g, '4'],
        ['bulb-run.ts', /(?<=[<=] )COLUMNS/g, '5'],
      ],
      loses: ['light', 'wire', 'snake'],
    },
  ],
  'lesson-09-three-patterns': [
    {
      what: 'all three base classes, made and left aside',
      from: 'starter',
      edits: [
        [
          'crane.ts',
          /^/,
          `import { BaseIterator, BaseProxy, State, StateMachine } from '#framework';
          class Walk extends BaseIterator { hasNext() { return true; } advance() {} }
          class Hook extends BaseProxy { drop() {} }
          class A extends State { name = 'swinging'; }
          class B extends State { name = 'falling'; }
          class C extends State { name = 'over'; }
          const hook = new Hook();
          function show(floor) {
            new Walk().next();
            hook.setSubject(floor);
            const machine = new StateMachine(new A());
            for (const state of [new B(), new C()]) machine.changeTo(state);
          }\n`,
        ],
        ['crane.ts', 'return floor;', 'show(floor); $&'],
        ['crane.ts', /this.phase === ('\w+')/g, 'this.phase.startsWith($1)'],
        ['lever.ts', ' | undefined', ''],
        ['lever.ts', 'this.load === undefined', '!this.load'],
      ],
      loses: ['iterator', 'proxy', 'state', 'again'],
    },
  ],
  'lesson-10-strategy': [
    {
      what: 'a ghost that takes a scare for its own tactic',
      edits: [
        ['ghost.ts', 'private readonly usual', 'private usual'],
        ['ghost.ts', 'this.tactic = tactic;', 'this.usual = this.tactic; $&'],
      ],
      loses: ['scare'],
    },
    {
      what: 'tactics that are asked and ignored',
      edits: [
        [
          'ghost.ts',
          'towards(this.place, aim,',
          `towards(this.place, {
            '#ef476f': player,
            '#06d6a0': candle,
            '#f7aef8': { x: 400 - player.x, y: 400 - player.y },
          }[this.colour] ?? aim,`,
        ],
      ],
      loses: ['hold'],
    },
  ],
  'lesson-11-observer': [
    {
      what: 'a ball that notifies nobody, and calls them itself',
      edits: [
        [
          'ball.ts',
          /this.notify\(('\w+')\);/g,
          '$& for (const each of this.fans) each.update($1);',
        ],
        ['pitch.ts', 'constructor() {', '$& this.ball.fans = [];'],
        ['pitch.ts', /attach/g, 'fans.push'],
      ],
      loses: ['announce', 'medals'],
    },
  ],
  'lesson-12-bugs': [
    {
      what: 'a test that fails on any can',
      edits: [['can-tests.ts', 'can.pour(), false', 'true, false']],
      loses: ['test'],
    },
  ],
};
