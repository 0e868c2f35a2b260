import { join } from 'node:path';
import { expect } from 'chai';
import { stateDiagram } from '../../uml/plantuml/state-diagram.ts';
import { renderSvg } from '../../uml/svg/render.ts';
import { planDiagrams } from '../../uml/views/plan-diagrams.ts';
import { arrowsFrom, FIXTURES, modelOf, textsIn } from './read.ts';

describe('patterns', () => {
  let model, machine;
  before(() => {
    model = modelOf(join(FIXTURES, 'toy-game'));
    [machine] = model.machines;
  });
  const after = (state) =>
    machine.transitions
      .filter(({ from }) => from === state)
      .map(({ to, labels }) => `${to} ${labels.join()}`.trim());

  it('gives each class its role', () => {
    const roles = Object.fromEntries(
      model.types.map((type) => [type.name, type.roles.map(({ name }) => name).join()]),
    );
    expect(roles).to.include({
      ToyGame: 'Context',
      Phase: 'State',
      Paused: 'ConcreteState',
      PillProxy: 'Proxy',
      Steerable: 'Subject',
      Pill: 'RealSubject',
      Cells: 'ConcreteIterator',
      Bottle: 'Aggregate',
      Grid: '',
    });
    expect(arrowsFrom(model, 'PillProxy')).to.include('association 0..1 Pill subject');
  });

  it('draws each pattern with only the types that take part', () => {
    const boxes = Object.fromEntries(
      planDiagrams(model).map(({ name, view }) => [name, view?.types.map((type) => type.name)]),
    );
    expect(Object.keys(boxes)).to.deep.equal([
      'overview',
      'state-pattern',
      'proxy-pattern',
      'iterator-pattern',
      'states',
      'detail',
    ]);
    expect(boxes['proxy-pattern']).to.have.members([
      'ToyGame',
      'PillProxy',
      'BaseProxy',
      'Steerable',
      'Pill',
    ]);
    expect(boxes['iterator-pattern']).to.have.members(['Bottle', 'Cells', 'BaseIterator']);
    expect(boxes['state-pattern'])
      .to.include.members(['ToyGame', 'StateMachine', 'State', 'Over'])
      .and.not.include('Pill');
  });

  describe('a state machine', () => {
    it('starts with the argument of its constructor', () => {
      expect(after('(start)')).to.deep.equal(['Welcome']);
    });

    it('has an edge for each branch, and for each change that a state inherits', () => {
      expect(after('Falling')).to.have.members([
        "Paused [input.type === 'control']",
        'Over [full]',
        'Clearing [!full]',
      ]);
    });

    it('counts inherited code only where it can run', () => {
      expect(after('Clearing')).to.have.members([
        "Paused [input.type === 'control']",
        'Over giveUp()',
      ]);
      expect(after('Welcome')).to.deep.equal(['Falling handle()']);
    });

    it('leads back to the states that a pause can interrupt', () => {
      expect(after('Paused')).to.have.members(['Falling handle()', 'Clearing handle()']);
    });

    it('shows a change from outside as coming from any state', () => {
      expect(after('(anywhere)')).to.deep.equal(['Welcome restart()']);
    });

    it('takes a subclass that keeps its name for the same state', () => {
      expect(machine.states).to.deep.include({
        types: ['Falling', 'FastFalling'],
        name: 'falling',
      });
    });

    it("lists the changes that it can't resolve, in the picture too", async () => {
      expect(after('Over')).to.deep.equal([]);
      expect(machine.unresolved).to.deep.equal(['game.ts:48: this.changeTo(this.queue[0]!)']);
      const texts = textsIn(await renderSvg(stateDiagram(machine, model)));
      expect(texts).to.include.members([
        'Welcome',
        "name: 'welcome'",
        'any state',
        `• ${machine.unresolved[0]}`,
      ]);
    });

    it('follows a factory method into its overrides', () => {
      const { machines } = modelOf({
        'a.ts': `import { State } from '#framework';
          abstract class Mode extends State<Mode> {}
          class End extends Mode { name = 'end' } class Prize extends End { name = 'prize' }
          class Rules { won = false; end(): End { return new End() } }
          class Generous extends Rules { end(): End { return this.won ? new Prize() : super.end() } }
          class Go extends Mode { name = 'go'; rules = new Rules(); tick() { this.changeTo(this.rules.end()) } }`,
      });
      expect(machines[0].transitions.map(({ to }) => to)).to.have.members(['End_', 'Prize']);
      expect(machines[0].unresolved).to.deep.equal([]);
    });

    it('gets a diagram of its own beside another, whatever other methods are called changeTo', () => {
      const two = modelOf({
        'a.ts': `import { State, StateMachine } from '#framework';
          abstract class Mode extends State<Mode> {} class On extends Mode { name = 'on' }
          abstract class Step extends State<Step> {}
          class Go extends Step { name = 'go'; tick() { this.changeTo(new Go()); new Tv().changeTo(new On()) } }
          class Tv { changeTo(mode: Mode) {} }
          new StateMachine<Mode>(new On());`,
      });
      const diagrams = planDiagrams(two).filter((diagram) => diagram.machine);
      expect(
        diagrams.map(({ name, machine }) => [name, machine.transitions.map(({ to }) => to)]),
      ).to.deep.equal([
        ['states', ['On']],
        ['states-step', ['Go']],
      ]);
    });
  });
});
