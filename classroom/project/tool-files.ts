import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Lab } from './lab.ts';
import { studentsPackages, type LockedPackage } from './packages.ts';
import { toolPath } from './paths.ts';
import { settingsFile, toolSettings } from './settings.ts';
import { UserError } from './user-error.ts';
import { filesUnder } from './files.ts';

// A handout is made from these lists of what goes in. Nothing is ever stripped, so no slip leaks.
const TOOL_FOLDERS = ['bin', 'framework', 'uml', 'classroom/grader', 'classroom/project'];
const FOR_SITES = 'uml/browser/';
const TOOL_FILES = ['labs/index.html', 'docs/students.md', 'docs/coming-from-p5.md', 'LICENSE'];
const PRIVATE = 'rubric/private';
const LAB_FILES = ['lab.json', 'ASSIGNMENT.md', 'contract.ts', 'index.html', 'main.ts'];

/** What a copy takes over from the tool's package.json. */
const SETTINGS = [
  'type',
  'engines',
  'imports',
  'browserslist',
  '@parcel/resolver-default',
  'alias',
  'allowScripts',
];

const SCRIPTS = {
  start: 'node bin/arcade.js play',
  check: 'node bin/arcade.js check',
  watch: 'node bin/arcade.js check --watch',
  uml: 'node bin/arcade.js uml',
  pack: 'node bin/arcade.js pack',
  unpack: 'node bin/arcade.js unpack',
  restore: 'node bin/arcade.js restore',
  update: 'node bin/arcade.js update',
  arcade: 'node bin/arcade.js',
  pretest: 'node bin/ready.js',
  test: 'mocha --require tsx --timeout 0 "{labs,test,tests}/**/*.{rubric,test,spec}.{ts,js}"',
};

export type ProjectFiles = Map<string, Uint8Array>;

/** A project with the grader and these other groups of classroom/, at locked versions, and no lab. */
export function toolFiles(groups: readonly string[]): ProjectFiles {
  const manifest = toolSettings('package.json');
  const { engines } = manifest;
  const about = { name: 'pattern-arcade-labs', version: manifest.version };
  // npm leaves a package's own lockfile out of its tarball, so the build keeps a copy.
  const lockfile = toolSettings<{ packages: Record<string, LockedPackage> }>('build/lockfile.json');
  const { dependencies, packages: needed } = studentsPackages(lockfile.packages);
  const packages = { '': { ...about, dependencies, engines }, ...needed };
  const copied = Object.fromEntries(SETTINGS.map((name) => [name, manifest[name]]));
  const settings = { ...copied, dependencies };
  const folders = [...TOOL_FOLDERS, ...groups.map((group) => `classroom/${group}`)];
  const { compilerOptions } = toolSettings('tsconfig.json');

  return new Map([
    ...folders
      .flatMap((folder) => [...filesUnder(toolPath(folder), folder)])
      .filter(([path]) => !path.startsWith(FOR_SITES)),
    ...TOOL_FILES.map((file) => [file, readFileSync(toolPath(file))] as const),
    ['package.json', settingsFile({ ...about, private: true, scripts: SCRIPTS, ...settings })],
    ['package-lock.json', settingsFile({ ...lockfile, ...about, packages })],
    [
      'tsconfig.json',
      settingsFile({
        compilerOptions: { ...Object(compilerOptions), noImplicitOverride: false },
        include: ['framework', 'labs', 'uml/**/*.d.ts'],
      }),
    ],
    ['.gitignore', Buffer.from('node_modules/\nbuild/\ndist/\n.arcade/\n.parcel-cache/\n/*.zip\n')],
  ]);
}

/** What students get of a lab and never need to change. Only a lesson's hold a solution. */
export function givenFiles({ id, folder, files, alsoHandOut = [] }: Lab): ProjectFiles {
  const setting = `"alsoHandOut" in ${join(folder, 'lab.json')}`;
  for (const name of alsoHandOut) {
    if (
      !/^\w([\w.-]*\w)?$/.test(name) ||
      /^(readme|(src|starter|diagrams|mutants\.json)$)/i.test(name)
    ) {
      throw new UserError(
        `${setting} may name only files and folders beside it, and no README, src, starter, diagrams or mutants.json: not "${name}".`,
      );
    }
    if (!existsSync(join(folder, name))) {
      throw new UserError(`${setting} names "${name}", which is not there.`);
    }
  }
  const cover = ['cover.svg'].filter((name) => existsSync(join(folder, name)));
  const given = [
    ...[...files].filter(([path]) => !path.startsWith('starter/')),
    ...filesUnder(join(folder, 'rubric'), 'rubric'),
    ...[...cover, ...LAB_FILES].map((name) => [name, readFileSync(join(folder, name))] as const),
  ].filter(([path]) => !path.toLowerCase().startsWith(`${PRIVATE}/`));
  return new Map(given.map(([path, bytes]) => [`labs/${id}/${path}`, bytes]));
}

/** The tests that count in a grade, and that students never get. */
export function privateTests({ id, folder }: Lab): ProjectFiles {
  return new Map(filesUnder(join(folder, PRIVATE), `labs/${id}/${PRIVATE}`));
}
