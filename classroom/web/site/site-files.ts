import { readFileSync } from 'node:fs';
import { handoutFiles, privateLines, startingFiles } from '../../author/handout-files.ts';
import type { Lab } from '../../project/lab.ts';
import { toolPath } from '../../project/paths.ts';
import type { ProjectFiles } from '../../project/tool-files.ts';
import { fingerprintOf } from '../../project/write-files.ts';
import { COURSE_FILE, packCourse } from '../course.ts';
import { frameFiles } from './frame-files.ts';
import { scripts } from './scripts.ts';
import { typeFiles } from './type-files.ts';

/** The rest of a handout is the tool, which the site has as scripts. */
const READABLE = /^(framework|docs|labs\/[^/]+)\/|^LICENSE$/;

/** All that a site of these labs holds. In the page, `{{version}}` names the publication's folder. */
export async function siteFiles(labs: readonly Lab[]): Promise<ProjectFiles> {
  const given = new Map([...handoutFiles(labs)].filter(([path]) => READABLE.test(path)));
  for (const lab of labs) {
    for (const [path, bytes] of await privateLines(lab)) given.set(path, bytes);
  }
  const starting = new Map(
    labs
      .flatMap((lab) => [...startingFiles(lab)])
      .map(([path, bytes]) => [path.replace('labs/', ''), bytes]),
  );
  const published: ProjectFiles = new Map([
    [COURSE_FILE, packCourse({ labs, given, starting })],
    ...(await frameFiles(labs)),
    ['types.json', Buffer.from(JSON.stringify(typeFiles()))],
    ...(await scripts()),
  ]);

  const page = readFileSync(toolPath('classroom/web/page/index.html'), 'utf8');
  const prints = [...published].map(([name, bytes]) => `${fingerprintOf(bytes)} ${name}`);
  const version = `v${Buffer.from(fingerprintOf(Buffer.from([page, ...prints].join()))).toString('hex', 0, 8)}`;
  return new Map([
    ...[...published].map(([name, bytes]) => [`${version}/${name}`, bytes] as const),
    ['index.html', Buffer.from(page.replaceAll('{{version}}', version))],
  ]);
}
