import { expect } from 'chai';
import {
  classModel,
  dependsOn,
  expectEvidence,
  expectNumberIn,
  GameDriver,
  line,
  solution,
  spy,
  watch,
  z,
} from '#rubric';

const NOTIFY = { base: 'Subject', method: 'notify' };
const HOME = { x: 100, y: 160 };

interface Exports {
  Jar: new () => Record<'attach' | 'detach' | 'add', (observer?: object) => void>;
}

function labelAfterACatch(switchOff = (): void => {}): string {
  const game = new GameDriver(z.object({}), { setup: { firefly: HOME }, ownModule: true });
  switchOff();
  game.click(HOME);
  return game.control('catches')?.label ?? '';
}

line('observer', 10, 'The label learns of each catch as an Observer', () => {
  it('tells an observer of a catch', () => {
    const { Jar } = solution<Exports>();
    const [jar, observer] = [new Jar(), { update: spy() }];
    jar.attach(observer);
    jar.add();
    expect(observer.update.calls, 'The calls of update()').to.deep.equal([[1]]);
  });

  it('needs notify() to change the label', () => {
    const calls = watch(NOTIFY);
    expectNumberIn(labelAfterACatch(), 1, 'The label after a catch');
    expectEvidence(calls().length > 0, 'no Subject calls notify().');
    expectEvidence(dependsOn(NOTIFY, labelAfterACatch), 'it changes without notify() too.');
  });
});

line('uncoupled', 10, 'The jar knows no observer by its class', () => {
  const classes = classModel();

  it('keeps them apart', () => {
    expect(classes.named('Jar')?.supertypes ?? [], "Jar's supertypes").to.include('Subject');
    expect(classes.extending('Observer').length, 'The number of observers').to.be.above(0);
    const holders = classes.holding('Observer').map(({ name }) => name);
    expect(holders, 'The classes that hold an observer').not.to.include('Jar');
    expect(classes.named('Jar')?.publicFields, "Jar's public fields").to.deep.equal([]);
  });
});
