import { expect } from 'chai';
import { line, solution, spy } from '#rubric';

interface Jar {
  attach(observer: object): void;
  detach(observer: object): void;
  add(): void;
}

line('detach', 5, 'An observer can leave', () => {
  it('hears nothing once it is detached', () => {
    const jar = new (solution<{ Jar: new () => Jar }>().Jar)();
    const observer = { update: spy() };
    jar.attach(observer);
    jar.add();
    jar.detach(observer);
    jar.add();
    expect(observer.update.calls, 'The calls around a detach').to.deep.equal([[1]]);
  });
});
