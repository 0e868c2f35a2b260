// A rule for oxlint: in classroom/, imports run one way between folders, so that no circle can form.
import { posix } from 'node:path';

/** Stands for the files that lie in a folder itself. */
const OWN = '.';

/** Each folder's parts. One may import only those in a later row. Other folders import upwards. */
const ORDER = {
  classroom: [
    'cli',
    'web',
    'student instructor author',
    'site mutants',
    'diagrams',
    'grader',
    'project',
  ],
  'classroom/grader': [
    'node',
    'pages',
    'grading',
    'replay',
    'rubric',
    'sandbox',
    'headless',
    'canvas',
    'submissions',
    OWN,
  ],
  'classroom/instructor': [
    'desk gradescope',
    'class-run questions',
    'reports',
    'course similarity',
    'results',
  ],
  'classroom/web': ['site', 'page', 'frame', 'checker', OWN],
  'classroom/web/page': [OWN, 'views editor', 'language storage'],
  'classroom/site': ['gallery', OWN, 'compare diagram-pages'],
};

function problemWith(file, specifier) {
  const from = /^.*\/(classroom\/.*)/.exec(file.replaceAll('\\', '/'))?.[1] ?? '';
  const to = posix.join(posix.dirname(from), specifier);
  if (!specifier.startsWith('.') || !to.startsWith('classroom/')) return undefined;
  const [here, there] = [from, to].map((path) => [...path.split('/').slice(0, -1), OWN]);
  const depth = here.findIndex((name, at) => name !== there[at]);
  if (depth < 0) return undefined;
  const folder = here.slice(0, depth).join('/');
  const [ours, theirs] = [here[depth], there[depth]].map((name) =>
    ORDER[folder]
      ? ORDER[folder].findIndex((row) => row.split(' ').includes(name))
      : Number(name === OWN),
  );
  if (ours >= 0 && ours < theirs) return undefined;
  return `In ${folder}/, ${here[depth]} may not import ${there[depth]}. The order is in test/import-order.js.`;
}

// oxlint-disable-next-line import/no-default-export
export default {
  meta: { name: 'arcade' },
  rules: {
    'import-order': {
      create(context) {
        const check = ({ source }) => {
          const message =
            typeof source?.value === 'string' && problemWith(context.filename, source.value);
          if (message) context.report({ node: source, message });
        };
        return {
          ImportDeclaration: check,
          ImportExpression: check,
          ExportNamedDeclaration: check,
          ExportAllDeclaration: check,
        };
      },
    },
  },
};
