import { join } from 'node:path';
import { expect } from 'chai';
import { readGiven } from '../../../classroom/instructor/class-run/given.ts';
import { withAttempt } from '../../../classroom/instructor/class-run/resubmissions.ts';
import { rosterOf } from '../../../classroom/instructor/class-run/roster.ts';
import { openDownload } from '../../../classroom/instructor/course/download.ts';
import { tempFolder } from '../../support/arcade.ts';
import { zipOf } from '../../support/zips.ts';

const book = (...logins) =>
  ['Student,ID,SIS Login ID', ...logins.map((login, at) => `${login},${at + 101},${login}`)].join(
    '\n',
  );
const roster = (...usernames) =>
  ['username,email', ...usernames.map((name) => `${name},s-${name}@school.example`)].join('\n');
const school = (...usernames) => ({
  roster: roster(...usernames),
  gradebook: book(...usernames.map((name) => `s-${name}`)),
});

/** For each student: their id, the rows that would get their grade, and whether they are held. */
async function whose(tops, { prefix, ...csv } = {}) {
  const folder = tempFolder({
    ...Object.fromEntries(tops.map((top) => [`class/${top}/src/index.ts`, ''])),
    ...csv,
  });
  const paths = Object.fromEntries(Object.keys(csv).map((name) => [name, join(folder, name)]));
  const given = readGiven({ ...paths, prefix });
  const download = await openDownload(join(folder, 'class'), given);
  return rosterOf(download, [], { ...given, prefix: download.prefix })
    .map((member) => {
      const rows = given.gradebook?.match(member).people.map(({ name }) => `> ${name}`) ?? [];
      return [member.id, ...rows, ...(member.holds.length > 0 ? ['held'] : [])].join(' ');
    })
    .toSorted();
}
const refusalOf = (...values) => whose(...values).then(String, ({ message }) => message);

describe("a folder's name", () => {
  it("loses the lab's name only at its end, as words of their own", async () => {
    const whole = ['binario-fan', 'binarioman', 'jo-binario-fan', 'robinario'];
    expect(await whose([...whole, 'ann-Lab10', 'bo_lab 10 (2)', 'bo-Lab10Extra'])).to.have.members([
      ...whole,
      'ann',
      'bo',
    ]);
  });

  it("stays whole if that is a student's, and is held if both readings are", async () => {
    const gradebook = book('jo-binario', 'al', 'al-binario', 'cy');
    expect(await whose(['jo-binario', 'al-binario', 'cy-binario'], { gradebook })).to.deep.equal([
      'al-binario > al-binario held',
      'cy > cy',
      'jo-binario > jo-binario',
    ]);
  });

  it("holds a student beside their name with a number, unless that is someone else's", async () => {
    const gradebook = book('ann', 'bo', 'bo-2');
    expect(await whose(['ann', 'ann (2)', 'bo', 'bo-2'], { gradebook })).to.deep.equal([
      'ann (2) > ann held',
      'ann > ann held',
      'bo > bo',
      'bo-2 > bo-2',
    ]);
  });
});

describe("a clone's name", () => {
  it('is what all share and then exactly a username, and a stray holds nobody', async () => {
    const tops = ['cs-hw-Bo', 'cs-hw-ann', 'cs-hw-jo-ann', 'cs-hw-bo-old', 'cs-hw', 'solution'];
    expect(await whose(tops, school('ann', 'bo'))).to.deep.equal([
      'ann > s-ann',
      'bo > s-bo',
      'bo-old',
      'cs-hw',
      'jo-ann',
      'solution',
    ]);
    expect(await whose(['hw-jo-ann', 'hw-jo-bo'], school('jo-ann', 'jo-bo'))).to.have.length(2);
  });

  it('asks for the prefix where the names leave it open', async () => {
    const known = school('ann', 'bo', 'jo-ann');
    for (const tops of [
      ['hw-al-ann'],
      ['hw-al-ann', 'hw-al-ann-1'],
      ['hw-jo-ann', 'hw-jo-bo'],
      ['hw1-ann', 'hw2-bo'],
    ]) {
      expect(await refusalOf(tops, known), tops.join()).to.match(/^Where does .* --prefix/);
    }
    expect(await whose(['hw-al-ann', 'hw-bo'], { ...known, prefix: 'HW' })).to.deep.equal([
      'al-ann',
      'bo > s-bo',
    ]);
    expect(await refusalOf(['hw-ann', 'hw-bo'], { ...known, prefix: 'lab-' })).to.match(
      /^No folder/,
    );
  });

  it("holds a second repository and its student, unless the number is another's name", async () => {
    const tops = ['fly-AnnaNg', 'fly-AnnaNg-1', 'fly-bo', 'fly-bo-1', 'fly-cy-2'];
    expect(await whose(tops, school('annang', 'bo', 'bo-1', 'cy'))).to.deep.equal([
      'AnnaNg-1 > s-annang held',
      'annang > s-annang held',
      'bo > s-bo',
      'bo-1 > s-bo-1',
      'cy-2 > s-cy held',
    ]);
    expect(await whose(['cs-lab10-al', 'cs-lab10-al-1', 'cs-lab10-bo'])).to.deep.equal([
      'al held',
      'al-1 held',
      'bo',
    ]);
  });
});

describe('a roster', () => {
  const [tops, gradebook] = [['hw-cy', 'hw-di'], book('cy', 'cyoung', 'dday', 'eely')];

  it('is read under the usual headings', async () => {
    for (const headings of [
      'Username,Email Address',
      'GitHub username,E-mail',
      'github,Login ID',
    ]) {
      const at = /mail/.test(headings) ? '@school.example' : '';
      const text = `${headings}\ncy,cyoung${at}\ndi,dday${at}\n`;
      expect(await whose(tops, { gradebook, roster: text })).to.deep.equal([
        'cy > cyoung',
        'di > dday',
      ]);
    }
  });

  it("never takes a username for a login, and stops if it can't be joined", async () => {
    const text = 'username,login\ncy,\ndi,dday\n';
    expect(await whose(tops, { gradebook, roster: text })).to.deep.equal(['cy', 'di > dday']);
    for (const other of [
      'username,Contact\ncy,cyoung\n',
      'username,email\ncy,x@school.example\n',
    ]) {
      expect(await refusalOf(tops, { gradebook, roster: other })).to.match(
        /^No student of the roster/,
      );
    }
  });

  it("holds a student whose row is found only by an address that isn't the school's", async () => {
    const text =
      'username,email\ncy,cy@home.example\ndi,dday@school.example\ned,eely@school.example';
    expect(await whose(tops, { gradebook, roster: text })).to.deep.equal([
      'cy > cy held',
      'di > dday',
    ]);
  });

  it("lends its usernames to --groups, where a group's name has no letter case", async () => {
    for (const heading of ['id', 'Username']) {
      const groups = `group,${heading}\nRed team,al\nred  team,bo\nBlue,cy\nBLUE,di\n`;
      expect(
        await whose(['hw-red-team', 'hw-cy'], { ...school('al', 'bo', 'cy', 'di'), groups }),
      ).to.deep.equal(['cy > s-cy > s-di', 'red-team > s-al > s-bo']);
    }
    const both = { gradebook, roster: 'username,id\ncy,cyoung', groups: 'group,id\nRed,cy' };
    expect(await refusalOf(tops, both)).to.match(/row 2: "cy" fits both cy and cyoung/);
  });
});

describe('work that differs from what was graded', () => {
  /** Whether each of these, graded in turn, is held as earlier work. */
  function held(...downloads) {
    let record;
    return downloads.map(([work, age]) => {
      const { attempts, holds } = withAttempt(record, { work, age, isMeant: true });
      record = { submission: work, ...attempts };
      return holds.length > 0 && (holds[0].about ?? true);
    });
  }
  const canvas = (work, ...serials) => [work, { serials }];

  it('is held each time that it comes back, under a question of its own', () => {
    expect(held(['a'], ['b'], ['a'], ['a'], ['b'], ['a'], ['c'], ['b'])).to.deep.equal([
      false,
      false,
      '1',
      '1',
      false,
      '2',
      false,
      '3',
    ]);
  });

  it("goes by Canvas's numbers, though it was never graded", () => {
    expect(held(canvas('b', 95), canvas('a', 91), canvas('a', 99))).to.deep.equal([
      false,
      '1',
      false,
    ]);
    expect(held(canvas('both', 91, 92), canvas('one', 91)), 'with one taken out').not.to.include(
      '1',
    );
  });

  it("goes by the times in a download's zip", async () => {
    const ageOn = async (day) => {
      const files = { 'Al_1_assignsubmission_file/src/index.ts': '' };
      const folder = tempFolder({ 'a.zip': zipOf(files, { mtime: new Date(2030, 0, day) }) });
      const download = await openDownload(join(folder, 'a.zip'));
      download.close();
      return download.students[0].age;
    };
    const [monday, friday] = [await ageOn(7), await ageOn(11)];
    expect(held(['b', friday], ['a', monday])).to.deep.equal([false, '1']);
    expect(held(['a', monday], ['b', friday])).to.deep.equal([false, false]);
  });
});
