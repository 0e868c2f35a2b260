// Each command is only declared here. Its action imports the code that does the work.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEFAULT_SEED } from '../project/seed.ts';
import { expectParcelToRun } from '../site/parcel-limits.ts';

const seedNumber = wholeNumber(0, 2 ** 32 - 1);

export function addStudentCommands(program: Command): void {
  program
    .command('play')
    .description('serve a lab with its check beside it, or the gallery, and follow your edits')
    .argument('[lab]', 'the lab to open, or "lessons" for the first that is unfinished')
    .option('--port <n>', 'the port; saved games belong to it', wholeNumber(0, 65535), 1234)
    .hook('preAction', () => expectParcelToRun())
    .action(async (lab, options) => {
      const { play } = await import('../site/play.ts');
      const { PanelServer } = await import('../student/panel/server/panel-server.ts');
      const { labToOpen } = await import('../student/lab-to-open.ts');
      return play(await labToOpen(lab), options.port, new PanelServer());
    });

  program
    .command('check')
    .description('show your score and the next thing to do; exits 1 while a line fails')
    .argument('[lab]', 'the lab to check, or "lessons" (default: the one that you are working on)')
    .option('--watch', 'check again whenever a file is saved')
    .option('--hints <n>', "show so many of the next step's hints", wholeNumber(0, 99))
    .option('--line <id>', 'run only this line of the rubric')
    .addOption(new Option('--json', 'print the results as "grade --json" does').conflicts('watch'))
    .addOption(seedOption())
    .action(async (lab, options) =>
      options.watch
        ? (await import('../student/watch.ts')).watch(lab, options)
        : (await import('../student/check.ts')).check(lab, options),
    );

  program
    .command('pack')
    .description('draw the diagrams, write the zip to hand in, and grade that zip')
    .argument('[lab]', 'the lab to pack (default: the one that you are working on)')
    .action(async (lab) => (await import('../student/pack.ts')).pack(lab));

  program
    .command('unpack')
    .description('take in your work from a zip, and keep the files that it replaces beside it')
    .argument('<zip>', 'one that "pack" made, or that a lab on the web downloaded')
    .action(async (zip) => (await import('../student/unpack.ts')).unpack(zip));

  program
    .command('restore')
    .description("put a handout's given files back as they came, and keep your copies beside them")
    .action(async () => (await import('../student/edited-files.ts')).restore());

  program
    .command('update')
    .description(
      "take your instructor's fixes and new labs from a newer handout, and keep your own files",
    )
    .argument('<handout>', "the new handout's folder or zip")
    .action(async (handout) => (await import('../student/update.ts')).update(handout));

  program
    .command('uml')
    .description('draw class and state diagrams from the source, as PlantUML and SVG')
    .argument('[target]', 'a lab, or any folder or file of TypeScript (default: every lab)')
    .option('--out <dir>', "where the diagrams go (default: the target's diagrams/)")
    .addOption(
      new Option(
        '--stdout',
        'print the whole class diagram as PlantUML, and write nothing',
      ).conflicts(['out', 'check']),
    )
    .option('--check', 'write nothing, and fail if a diagram is out of date')
    .addOption(
      new Option(
        '--compare [work]',
        "print how a lab's diagram and code differ: your own, or those in a student's folder or zip",
      ).conflicts(['out', 'stdout', 'check']),
    )
    .action(async (target, options) =>
      options.compare === undefined
        ? (await import('../diagrams/uml.ts')).uml(target, options)
        : (await import('../diagrams/design/print-design.ts')).printDesign(target, options),
    );

  program
    .command('compare')
    .description('set a basic build beside the extra build that extends it')
    .argument('[basic]', "a student's folder or zip (default: the project's own two labs)")
    .argument('[extra]', "the same student's extra folder or zip")
    .option('--lab <lab>', 'the extra lab, where several labs build on another')
    .option('--out <dir>', 'write the page to this folder, as index.html')
    .option('--json', 'print the table as JSON')
    .addOption(seedOption())
    .action(async (basic, extra, settings) =>
      (await import('../site/compare/compare.ts')).compare(basic, extra, settings),
    );

  program
    .command('build')
    .description('build the gallery and the games as a static site that holds no source')
    .argument('[lab...]', "the labs to publish (default: the project's own)")
    .option('--out <dir>', "where the site goes (default: the project's dist/)")
    .hook('preAction', () => expectParcelToRun())
    .action(async (labs, options) =>
      (await import('../site/build.ts')).buildSite(labs, options.out),
    );
}

export function addInstructorCommands(program: Command): void {
  program
    .command('grade')
    .description('grade one submission or a class')
    .argument('<lab>', 'the lab whose rubric to use')
    .argument('<path>', "a student's folder or zip, a folder of those, or a course system's zip")
    .option('--out <dir>', 'write the class page, reports and grades to this folder')
    .option('--gradebook <csv>', 'fill in a copy of this export from your course system')
    .option('--column <heading>', "the gradebook's column to fill, where that isn't plain")
    .option('--groups <csv>', "who works with whom: each partner gets the submission's grade")
    .option('--roster <csv>', "the students whose usernames are in the clones' names")
    .option('--prefix <text>', "what comes before the username in a clone's name")
    .option(
      '--earlier <folder>',
      "look for copies of an earlier class's code too; give its --out, once for each class",
      (folder, others?: string[]) => [...(others || []), folder],
    )
    .option(
      '--due <time>',
      'grade the last commit or attempt by this time, like "2027-03-05 23:59"',
    )
    .option('--extensions <csv>', 'the students who have a later deadline')
    .option('--take <id=work...>', "grade this commit or attempt of a student's, whatever its time")
    .option('--private-reasons', 'say in the reports why private lines fail, once all work is due')
    .option('--fill-basic', 'for an extra lab, fill in the gradebook for the basic lab too')
    .option('--seed <n>', 'the seed of the random numbers that the games get', seedNumber)
    .optionsGroup('The folder of --out keeps those until you change them, or clear one:')
    .option('--no-gradebook')
    .option('--no-column')
    .option('--no-groups')
    .option('--no-roster')
    .option('--no-prefix')
    .option('--no-earlier')
    .option('--no-due')
    .option('--no-extensions')
    .option('--no-take')
    .option('--no-private-reasons')
    .option('--no-fill-basic')
    .optionsGroup('For this run only:')
    .option('--replace', "write over grades in the gradebook that this folder didn't write")
    .option('--forget <id...>', 'take students of an earlier run out of the class')
    .option('--json', 'print the results as JSON')
    .option('--jobs <n>', 'how many to grade at once (default: one a core)', wholeNumber(1, 256))
    .action(async (lab, path, settings) =>
      (await import('../instructor/class-run/grade.ts')).grade(lab, path, settings),
    );

  program
    .command('mark')
    .description('mark a graded class in the browser, and export its grades and feedback')
    .argument('<folder>', 'the folder that "grade --out" wrote')
    .option('--as <name>', 'your name, which each decision keeps (default: your login name)')
    .option('--port <n>', 'the port; 0 is any that is free', wholeNumber(0, 65535), 0)
    .action(async (folder, options) =>
      (await import('../instructor/desk/mark.ts')).mark(folder, options),
    );

  program
    .command('commit-feedback')
    .description("commit each student's feedback to their clone, and push nothing")
    .argument('<folder>', 'the folder that "grade --out" wrote')
    .argument('<clones>', 'the folder of clones that it graded')
    .action(async (folder, clones) =>
      (await import('../instructor/class-run/git-feedback.ts')).commitFeedback(folder, clones),
    );

  program
    .command('gradescope')
    .description('write an autograder bundle for Gradescope, with no solution in it')
    .argument('<lab>', 'the lab that it grades')
    .option('--out <zip>', "the file to write (default: the lab's zip name with -autograder)")
    .addOption(seedOption())
    .action(async (lab, options) =>
      (await import('../instructor/gradescope/gradescope.ts')).gradescope(lab, options),
    );
}

export function addAuthorCommands(program: Command): void {
  program
    .command('handout')
    .description("write a student's standalone project, or add labs and updates to one")
    .argument(
      '<lab...>',
      'the labs to hand out, or "lessons"; one that they build on comes with them',
    )
    .requiredOption('--out <dir>', 'an empty folder, or an earlier handout')
    .option('--web', 'write a static site, on which students work with nothing installed')
    .action(async (labs, options) =>
      options.web
        ? (await import('../web/site/web-handout.ts')).webHandout(labs, options.out)
        : (await import('../author/handout.ts')).handout(labs, options.out),
    );

  program
    .command('new')
    .description("make a small working lab in this project's labs/")
    .argument('<name>', "the new lab's folder, like snake or space-race")
    .option('--from <lab>', 'begin with a copy of this lab')
    .option('--lesson', 'make it a lesson, whose solution students get')
    .action(async (name, options) => (await import('../author/new-lab.ts')).newLab(name, options));

  program
    .command('verify')
    .description('prove a lab sound before it is handed out')
    .argument('<lab>', 'the lab to verify, or "lessons"')
    .option('--write', 'bring its generated files up to date first')
    .option('--seeds <n>', 'how many seeds to grade the reference on', wholeNumber(1, 1000), 5)
    .addOption(
      new Option(
        '--mutants',
        "find the rubric's holes instead: changes of one line that play otherwise, and get full marks",
      ).conflicts(['write', 'seeds']),
    )
    .optionsGroup('With --mutants:')
    .option('--file <path>', 'change only this file of src/')
    .option('--json', 'print the holes as JSON')
    .option('--jobs <n>', 'how many to try at once (default: one a core)', wholeNumber(1, 256))
    .action(async (lab, options, command: Command) => {
      if (options.mutants) {
        return (await import('../author/holes/verify-mutants.ts')).verifyMutants(lab, options);
      }
      const stray = ['file', 'json', 'jobs'].find((name) => name in options);
      if (stray) command.error(`error: option '--${stray}' needs '--mutants'`);
      return (await import('../author/verify.ts')).verify(lab, options);
    });
}

function seedOption(): Option {
  return new Option('--seed <n>', 'the seed of the random numbers that the games get')
    .argParser(seedNumber)
    .default(DEFAULT_SEED);
}

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}
