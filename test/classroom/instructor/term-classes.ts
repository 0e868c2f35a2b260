// The kinds of class that a made-up term is played in. Each has the same four rows in its gradebook.
import {
  blackboardAttempt,
  blackboardExport,
  brightspaceExport,
  brightspaceFolder,
} from '../../support/course-systems.ts';
import { repository } from '../../support/git.ts';
import { canvasExport } from '../../support/toy-course.ts';
import { under, zipOf } from '../../support/zips.ts';

export const ROWS = ['1', '11', '12', '13'];

/** When the event with this number happened, in UTC. */
export function timeOf(count) {
  return new Date(Date.UTC(2020, 2, 8, 0, 10 * count)).toISOString().slice(0, 16).replace('T', ' ');
}

/** The first two are namesakes. */
const nameOf = (row) => ['Sam', Number(row) < 12 ? 'Same' : `No${row}`];
const peopleIn = (cells) => ROWS.map((row) => [`login${row}`, ...nameOf(row), cells[row]]);
const ROSTER =
  'Username,Email Address\nann,login1@x\nlogin12,login11@x\nsums-fan,login12@x\ndi,login13@x';

const USUAL = {
  /** The rows that each name's grade belongs in. */
  rowsOf: { 1: ['1'], 11: ['11'], 12: ['12', '13'] },
  files: { 'groups.csv': 'group,id\nPair,12\npair,13' },
  options: [],
  column: 'Project',
  book: (cells) => canvasExport(cells, 'Project (70)'),
};
const CLONES = {
  ...USUAL,
  // One username is another's login, and one has the lab's name.
  rowsOf: { ann: ['1'], login12: ['11'], 'sums-fan': ['12', '13'] },
  files: { 'groups.csv': 'team,username\nPair,sums-fan\npair,di', 'roster.csv': ROSTER },
  options: ['--roster', 'roster.csv'],
  feedbackOf: (id) => `${id}.md`,
};

export const CLASSES = {
  Canvas: {
    ...USUAL,
    handIn: (course, id, [{ count, files }]) =>
      course.write({ [`class/s${id}_${id}_${900 + count}_13_Lab7.zip`]: zipOf(files) }),
    feedbackOf: (id) => `s${id}_`,
  },
  Moodle: {
    ...USUAL,
    column: 'Grade',
    /** Its import takes no higher score. */
    most: 100,
    book: (cells) =>
      [
        'Identifier,Full name,Status,Grade,Maximum Grade',
        ...ROWS.map((row) => `Participant ${row},Sam Same,Submitted,${cells[row]},100`),
      ].join('\n'),
    handIn: (course, id, [{ files }]) =>
      course.write(under(`class/Sam Same_${id}_assignsubmission_file/`, files)),
    feedbackOf: (id) => `Sam Same_${id}_`,
  },
  // Each number is another student's id in the gradebook.
  Brightspace: {
    ...USUAL,
    isTimed: true,
    most: 100,
    rowsOf: { 2: ['1'], 3: ['11'], 1: ['12', '13'] },
    files: {
      'groups.csv': 'group,id\nPair,login12\npair,login13',
      'roster.csv': 'download number,username\n2,login1\n3,login11',
    },
    options: ['--roster', 'roster.csv'],
    book: (cells) => brightspaceExport(peopleIn(cells), 'Project'),
    handIn(course, id, attempts) {
      const name = nameOf(this.rowsOf[id][0]).join(' ');
      for (const { count, files } of attempts) {
        course.write(under(`class/${brightspaceFolder(id, name, timeOf(count))}/`, files));
      }
    },
    feedbackOf: (id) => `${id}-555 `,
  },
  Blackboard: {
    ...USUAL,
    isTimed: true,
    rowsOf: { login1: ['1'], login11: ['11'], login12: ['12', '13'] },
    files: { 'groups.csv': 'group,id\nPair,login12\npair,login13' },
    book: (cells) => blackboardExport(peopleIn(cells), { item: 'Project' }),
    handIn(course, id, attempts) {
      for (const { count, files } of attempts) {
        course.write(under('class/', blackboardAttempt(id, 'Sam Same', timeOf(count), files)));
      }
    },
    feedbackOf: (id) => `${id}.html`,
  },
  'folders of clones': {
    ...CLONES,
    rowsOf: { ...CLONES.rowsOf, 'jo-ann': [], 'ann-1': ['1'] },
    handIn: (course, id, [{ files }]) => course.write(under(`class/cs-hw-${id}/`, files)),
  },
  'git repositories': {
    ...CLONES,
    isTimed: true,
    handIn(course, id, attempts) {
      const { commit } = repository(course.path(`class/cs-hw-${id}`));
      for (const { count, files } of attempts) commit(`${timeOf(count)}:00 +0000`, files);
    },
  },
};
