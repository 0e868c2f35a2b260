export const MUTANTS = [
  {
    name: 'the board shows behind the title',
    loses: ['welcome'],
    edits: [
      [
        'phases/welcome.ts',
        'drawTitleScreen(g, this.factory.painter, this.factory.advice);',
        '$& g.translate(0, 400); g.scale(0.3); const { states, view } = this.factory.newSession(); view.bottle.draw(g, states.current);',
      ],
    ],
  },
  {
    name: 'there is no Start button',
    loses: ['start'],
    edits: [['phases/welcome.ts', "START.button('Start'), ", '']],
  },
  {
    name: 'the arrows are not named',
    loses: ['move-help'],
    edits: [['view/advice.ts', "['← →', 'Move the pill'],", '']],
  },
  {
    name: 'the pause key is not named',
    loses: ['pause-help'],
    edits: [['view/advice.ts', "['P', 'Pause'],", '']],
  },
  {
    name: 'Quit does nothing',
    loses: ['quit'],
    edits: [['phases/welcome.ts', 'QUIT.isIn(input)', 'false']],
  },
  {
    name: 'nine viruses',
    loses: ['viruses'],
    edits: [['play/rules.ts', 'return VIRUSES +', 'return VIRUSES - 1 +']],
  },
  {
    name: 'viruses in the top rows',
    loses: ['viruses'],
    edits: [
      [
        'bottle/deal-viruses.ts',
        'return { ...position,',
        'return { ...position, row: position.row - 6,',
      ],
    ],
  },
  {
    name: 'every made-up pill is red',
    loses: ['spawn'],
    edits: [
      ['pill/pill-supply.ts', '[random.pick(COLOURS), random.pick(COLOURS)]', "['red', 'red']"],
    ],
  },
  {
    name: 'pills fall too fast to play',
    loses: ['fall'],
    edits: [['play/rules.ts', 'ROW_MS = 500', 'ROW_MS = 150']],
  },
  {
    name: 'keys steer during a pause',
    loses: ['pause-freezes'],
    edits: [['phases/paused.ts', "else if (input.type === 'keyUp')", 'else']],
  },
  {
    name: 'time passes during a pause',
    loses: ['pause-freezes'],
    edits: [['phases/paused.ts', 'override draw(', 'tick(ms) { this.session.tick(ms); } $&']],
  },
  {
    name: 'the pill is still drawn while paused',
    loses: ['pause-hides'],
    edits: [['phases/paused.ts', 'this.session.draw(g);', '$& this.session.drawPill(g);']],
  },
  {
    name: 'resuming starts a new game',
    loses: ['resume'],
    edits: [
      [
        'phases/paused.ts',
        'new Playing(this.factory, this.session)',
        'new Playing(this.factory, this.factory.newSession())',
      ],
    ],
  },
  {
    name: 'the pause is a flag, and not a state',
    loses: ['state'],
    held: true,
    edits: [
      [
        'dr-mario.ts',
        'this.phases.current.handle(input);',
        `
        if (input.type === 'keyDown' && input.key === 'KeyP') this.paused = !this.paused;
        else if (!this.paused) $&`,
      ],
      ['dr-mario.ts', 'this.phases.current.tick(ms);', 'if (!this.paused) $&'],
      ['dr-mario.ts', 'this.phases.current.draw(g);', 'if (!this.paused) $&'],
      [
        'dr-mario.ts',
        'this.phases.current.snapshot()',
        "{ ...$&, ...(this.paused && { phase: 'paused' }) }",
      ],
    ],
  },
  {
    name: 'the iterator is bypassed',
    loses: ['iterator'],
    held: true,
    edits: [
      [
        'bottle/piece-iterator.ts',
        'hasNext(): boolean {',
        '*[Symbol.iterator]() { while (this.hasNext()) yield this.advance(); } $&',
      ],
    ],
  },
  {
    name: 'pills stop one row above the floor',
    loses: ['floor'],
    edits: [
      [
        'pill/pill.ts',
        'if (!this.bottle.isFree(anchor)',
        'if (anchor.row === 15 || !this.bottle.isFree(anchor)',
      ],
    ],
  },
  {
    name: 'pills pass the right wall',
    loses: ['steer', 'rotate'],
    edits: [['pill/pill.ts', '!this.bottle.isFree(other)', '(other.column !== 8 && $&)']],
  },
  {
    name: 'only the first pill can be steered',
    loses: ['next-pill', 'proxy'],
    edits: [
      [
        'play/steering.ts',
        'this.play.steerable.setSubject(this.pill);',
        'if (!this.play.begun) $& this.play.begun = true;',
      ],
    ],
  },
  {
    name: 'the proxy is declared but bypassed',
    loses: ['proxy'],
    held: true,
    edits: [
      [
        'solo-session.ts',
        'new Joystick(keys, play.steerable)',
        `new Joystick(KEYS, {
        move: (direction) => this.states.current.pill?.move(direction),
        turn: () => this.states.current.pill?.turn(),
        hurry: (on) => this.states.current.pill?.hurry(on),
      })`,
      ],
    ],
  },
  {
    name: 'pills slide sideways through viruses',
    loses: ['stack'],
    edits: [
      [
        'pill/pill.ts',
        'if (!this.bottle.isFree(anchor)',
        `
      const inside = [anchor, other].every(({ column }) => column >= 0 && column < 8);
      if (inside && anchor.row === this.anchor.row && upright === this.upright) return (this.anchor = anchor), true;
      $&`,
      ],
    ],
  },
  {
    name: 'only a blocked neck loses',
    loses: ['game-over'],
    edits: [
      ['bottle/bottle.ts', '!this.isFree(position)', '$& && [3, 4].includes(position.column)'],
    ],
  },
  {
    name: 'three are a match',
    loses: ['match', 'drop'],
    edits: [['play/rules.ts', 'MATCH_LENGTH = 4', 'MATCH_LENGTH = 3']],
  },
  {
    name: 'the last column never matches',
    loses: ['match'],
    edits: [
      ['bottle/runs.ts', 'if (!continuesARun)', 'if (!continuesARun && first.position.column < 7)'],
    ],
  },
  {
    name: 'halves drop only one row',
    loses: ['drop'],
    edits: [['bottle/gravity.ts', '> 0) dropAllTheWay(bottle);', '> 0) return;']],
  },
  {
    name: 'whole pills break apart',
    loses: ['drop'],
    edits: [
      [
        'bottle/gravity.ts',
        'piece.partner ? [position, offset(position, piece.partner)] : [position]',
        '[position]',
      ],
    ],
  },
  {
    name: 'a turn covers a virus',
    loses: ['rotate'],
    edits: [['pill/pill.ts', '!this.bottle.isFree(other)', '(upright === this.upright && $&)']],
  },
  {
    name: 'later boards have six viruses',
    loses: ['next-level'],
    edits: [['play/rules.ts', 'VIRUSES_PER_LEVEL = 2', 'VIRUSES_PER_LEVEL = -4']],
  },
  {
    name: 'a right snapshot that draws nothing',
    loses: [
      'move-help',
      'pause-help',
      'quit',
      'viruses',
      'spawn',
      'fall',
      'pause-hides',
      'resume',
      'steer',
      'next-pill',
      'stack',
      'match',
      'drop',
      'rotate',
      'next-level',
    ],
    edits: [['dr-mario.ts', 'this.phases.current.draw(g);', '']],
  },
  {
    name: 'a pause that hides the pill behind an opaque panel',
    loses: [],
    edits: [
      [
        'phases/paused.ts',
        'this.session.draw(g);',
        "$& this.session.drawPill(g); g.fill('navy'); g.rect(20, 70, 252, 492, 8);",
      ],
    ],
  },
];
