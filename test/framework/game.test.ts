import { expect } from 'chai';
import { Grid, MemoryStore, Random, SaveFile, STEP_MS, Timer } from '#framework';

describe('Timer', () => {
  it('fires on the very step that completes its interval, and never drifts', () => {
    const fired = [];
    let step = 0;
    const timer = new Timer(500, () => fired.push(step));
    for (step = 1; step <= 3000; step++) timer.tick(STEP_MS);
    expect(fired).to.deep.equal(Array.from({ length: 100 }, (_, n) => 30 * (n + 1)));
  });

  it('can be stopped by its own action, and refuses an interval of 0', () => {
    let count = 0;
    const timer = new Timer(10, () => ++count === 3 && timer.stop());
    timer.tick(1000);
    expect(count).to.equal(3);
    expect(() => new Timer(0, () => {}).tick(1)).to.throw('more than 0 ms');
  });

  it('made by once(), fires one time however long the tick, and again after a restart', () => {
    let count = 0;
    const timer = Timer.once(10, () => count++);
    timer.tick(9);
    expect([count, timer.running]).to.deep.equal([0, true]);
    timer.tick(1000);
    timer.tick(1000);
    expect([count, timer.running]).to.deep.equal([1, false]);
    timer.restart();
    timer.tick(10);
    expect(count).to.equal(2);
  });
});

describe('Random', () => {
  it('repeats for a seed, and reaches both ends of a range evenly', () => {
    const rolls = (seed) =>
      Array.from({ length: 6000 }, Random.prototype.integer.bind(new Random(seed), 1, 6));
    expect(rolls(1)).to.deep.equal(rolls(1)).and.not.to.deep.equal(rolls(2));
    for (const face of [1, 2, 3, 4, 5, 6]) {
      expect(rolls(1).filter((roll) => roll === face).length).to.be.within(900, 1100);
    }
    expect(new Random(1).shuffled([1, 2, 3, 4, 5])).to.have.members([1, 2, 3, 4, 5]);
  });
});

describe('Grid', () => {
  it('does not wrap from one row to the next', () => {
    const grid = new Grid(2, 2);
    grid.set({ row: 1, column: 0 }, 'a');
    expect(grid.get({ row: 0, column: 2 })).to.equal(undefined);
    expect(grid.isFree({ row: 0, column: 2 })).to.equal(false);
    expect(() => grid.set({ row: 2, column: 0 }, 'b')).to.throw('outside the grid');
  });
});

describe('SaveFile', () => {
  const format = {
    key: 'k',
    version: 1,
    empty: [],
    parse: (data) => (Array.isArray(data) ? data : undefined),
  };
  const add = (item) => (list) => [...list, item];

  it('stores a version, and keeps what another tab wrote', () => {
    const store = new MemoryStore();
    const [a, b] = [new SaveFile(store, format), new SaveFile(store, format)];
    b.load();
    a.update(add(1));
    b.update(add(2));
    expect(store.read('k')).to.equal('{"version":1,"data":[1,2]}');
    expect(a.notice).to.equal(undefined);
  });

  for (const [text, notice] of [
    ['{"version":1,"da', /could not be read/],
    ['null', /could not be read/],
    ['{"version":1,"data":5}', /could not be read/],
    ['{"version":2,"data":[]}', /newer version/],
  ]) {
    it(`never writes over ${text}, and tells the player`, () => {
      const store = new MemoryStore();
      store.write('k', text);
      const save = new SaveFile(store, format);
      save.update(add(1));
      expect(save.notice).to.match(notice);
      expect(store.read('k')).to.equal(text);
      expect(new SaveFile(store, format).load()).to.deep.equal([1]);
    });
  }

  it('holds changes while storage is full, and writes them when it can', () => {
    const store = new MemoryStore();
    const save = new SaveFile(store, format);
    store.write = () => false;
    save.update(add(1));
    expect(save.load()).to.deep.equal([1]);
    expect(save.notice).to.match(/full or blocked/);
    delete store.write;
    save.update(add(2));
    expect(new SaveFile(store, format).load()).to.deep.equal([1, 2]);
  });
});
