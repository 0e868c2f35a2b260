// Made-up downloads and gradebooks of Brightspace and Blackboard. A time is like '2020-03-06 23:59'.
import Papa from 'papaparse';
import { zipOf } from './zips.ts';

export function brightspaceFolder(number, name, time, clock = '') {
  const date = new Date(`${time}Z`);
  const day = date.toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
  const [hour, minute] = [date.getUTCHours(), time.slice(-2)];
  return `${number}-555 - ${name} - ${day} ${hour % 12 || 12}${clock}${minute} ${hour < 12 ? 'AM' : 'PM'}`;
}

/** Each person is `[username, first name, last name, cell]`. */
export function brightspaceExport(people, item = 'Lab 7') {
  return Papa.unparse([
    [
      ...'OrgDefinedId,Username,Last Name,First Name,Email'.split(','),
      'Quiz Points Grade <Numeric MaxPoints:10>',
      `${item} Points Grade <Numeric MaxPoints:100 Weight:10>`,
      'End-of-Line Indicator',
    ],
    ...people.map(([username, first, last, cell = ''], at) => [
      `#00${at + 1}`,
      `#${username}`,
      last,
      first,
      `${username}@x.example`,
      '5',
      cell,
      '#',
    ]),
  ]);
}

/** One attempt's zip and receipt. `stored` is the zip's name, if Blackboard has mangled it. */
export function blackboardAttempt(
  username,
  name,
  time,
  files,
  { word = 'attempt', stored = 'Lab7.zip' } = {},
) {
  const start = `Lab_7_${username}_${word}_${time.replaceAll(/[ :]/g, '-')}-00`;
  const receipt = [
    `Name: ${name} (${username})`,
    'Assignment: Lab_7',
    'Current Grade: Needs Grading',
    '',
    'Comments:',
    'There are no student comments for this assignment.',
    '',
    'Files:',
    '\tOriginal filename: Lab7.zip',
    `\tFilename: ${start}_${stored}`,
    '',
  ];
  return { [`${start}.txt`]: receipt.join('\r\n'), [`${start}_${stored}`]: zipOf(files) };
}

export function blackboardExport(
  people,
  { item = 'Lab 7', delimiter = ',', hasFeedback = false } = {},
) {
  const feedback = ['Grading Notes', 'Notes Format', 'Feedback to Learner', 'Feedback Format'];
  const rows = [
    [
      ...'Last Name,First Name,Username,Student ID,Last Access,Availability'.split(','),
      `${item} [Total Pts: 100 Score] |664617`,
      ...(hasFeedback ? feedback : ['Quiz [Total Pts: 10 Score] |5']),
    ],
    ...people.map(([username, first, last, cell = ''], at) => [
      last,
      first,
      username,
      `${at + 1}`,
      '',
      'Yes',
      cell || 'Needs Grading',
      ...(hasFeedback ? ['', '', '', ''] : ['5']),
    ]),
  ];
  return Papa.unparse(rows, { quotes: true, delimiter });
}
