import { expect } from 'chai';
import { labsToPublish } from '../../../classroom/site/build.ts';
import { tempFolder } from '../../support/arcade.ts';
import { toyCourse } from '../../support/toy-course.ts';

describe("arcade build in a course's own project", () => {
  const before = process.cwd();
  afterEach(() => process.chdir(before));
  const published = (...names) => labsToPublish(names).map(({ id }) => id);

  it("publishes that project's labs, or those named, and no other solution", () => {
    process.chdir(toyCourse().folder);
    expect(published()).to.deep.equal(['sums', 'sums-extra']);
    expect(published('sums', 'noverlap')).to.deep.equal(['noverlap', 'sums']);
  });

  it('asks for names where the project has no lab', () => {
    process.chdir(tempFolder({ 'package.json': '{}' }));
    expect(published).to.throw('Name those to publish');
  });
});
