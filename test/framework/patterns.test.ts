import { expect } from 'chai';
import { BaseIterator, BaseProxy, State, StateMachine } from '#framework';
import { watchPatterns } from '#headless';

class Step extends State<Step> {
  constructor(
    readonly name,
    readonly log,
    readonly next?,
  ) {
    super();
  }
  enter() {
    this.log.push(`enter ${this.name}`);
  }
  exit() {
    this.log.push(`exit ${this.name}`);
  }
  handle() {
    this.changeTo(this.next);
  }
}

class Doubler extends BaseProxy<number> {
  get double() {
    return 2 * this.subject;
  }
}

class Countdown extends BaseIterator<number> {
  constructor(private left) {
    super();
  }
  hasNext() {
    return this.left > 0;
  }
  advance() {
    return this.left--;
  }
}

describe('the pattern base classes', () => {
  it('a machine leaves one state before it enters the next', () => {
    const log = [];
    const machine = new StateMachine(new Step('a', log, new Step('b', log)));
    machine.current.handle();
    expect(machine.current.name).to.equal('b');
    expect(log).to.deep.equal(['enter a', 'exit a', 'enter b']);
  });

  it('a listener hears of each state before it is entered, until it is stopped', () => {
    const log = [];
    const stop = StateMachine.addListener(({ name }) => log.push(`heard ${name}`));
    const machine = new StateMachine(new Step('a', log, new Step('b', log, new Step('c', log))));
    machine.current.handle();
    stop();
    machine.current.handle();
    expect(log.join()).to.equal('heard a,enter a,exit a,heard b,enter b,exit b,enter c');
  });

  it('a state in no machine says so', () => {
    expect(() => new Step('lost', []).handle()).to.throw("'lost' is in no StateMachine");
  });

  it('a proxy follows its subject, and says when it has none', () => {
    const proxy = new Doubler(0);
    expect([proxy.hasSubject, proxy.double]).to.deep.equal([true, 0]);
    proxy.setSubject(4);
    expect(proxy.double).to.equal(8);
    proxy.setSubject(undefined);
    expect(() => proxy.double).to.throw('no subject');
  });

  it('an iterator works in both kinds of loop, and refuses to run over', () => {
    const countdown = new Countdown(3);
    expect([countdown.next(), ...countdown]).to.deep.equal([3, 2, 1]);
    expect(() => countdown.next()).to.throw('no more items');
  });

  it('the watcher reports each use, until it is stopped', () => {
    const kinds = [];
    const use = () => {
      new StateMachine(new Step('a', [], new Step('b', []))).current.handle();
      return [new Doubler(1).double, ...new Countdown(1)];
    };
    const stop = watchPatterns(({ kind, name }) => kinds.push(name ? `${kind} ${name}` : kind));
    expect(use()).to.deep.equal([2, 1]);
    stop();
    use();
    expect(kinds).to.deep.equal([
      'state-entered a',
      'state-input a',
      'state-entered b',
      'proxy-subject-set',
      'proxy-subject-read',
      'iterator-next',
    ]);
  });
});
