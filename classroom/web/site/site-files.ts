import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { handoutOf } from '../../author/handout.ts';
import { bundlePage } from '../../grader/node/offline-page.ts';
import type { Lab } from '../../project/lab.ts';
import { toolPath } from '../../project/paths.ts';
import { settingsFile } from '../../project/settings.ts';
import type { ProjectFiles } from '../../project/tool-files.ts';
import { COURSE_FILE, packCourse } from '../course.ts';
import { PAGE, PUBLICATION, SERVICE_WORKER, type Publication } from '../publication.ts';
import { checkerFiles } from './checker-files.ts';
import { frameFiles } from './frame-files.ts';
import { scripts } from './scripts.ts';
import { typeFiles } from './type-files.ts';

/** The rest of a handout is the tool, which the site has as scripts. */
const READABLE = /^(framework|docs|labs\/[^/]+)\/|^LICENSE$/;

/** All that a site of these labs holds. In the page, `{{version}}` names the publication's folder. */
export async function siteFiles(labs: readonly Lab[]): Promise<ProjectFiles> {
  const handout = await handoutOf(labs);
  const given = new Map(handout.given.filter(([path]) => READABLE.test(path)));
  const starting = new Map(
    handout.starting.map(([path, bytes]) => [path.replace('labs/', ''), bytes]),
  );
  const published: ProjectFiles = new Map([
    [COURSE_FILE, packCourse({ labs, given, starting })],
    ...(await frameFiles(labs)),
    ['types.json', Buffer.from(JSON.stringify(typeFiles()))],
    ...(await scripts()),
    ...(await checkerFiles(labs, given)),
  ]);

  const page = readFileSync(toolPath('classroom/web/page/index.html'), 'utf8');
  const files = Object.fromEntries(
    [...published].map(([name, bytes]) => [name, `sha256-${hashOf(bytes, 'base64')}`]),
  );
  const version = `v${hashOf(page + JSON.stringify(files), 'hex').slice(0, 12)}`;
  const publication: Publication = { version, labs: labs.map(({ id }) => id), files };
  return new Map([
    ...[...published].map(([name, bytes]) => [`${version}/${name}`, bytes] as const),
    [PAGE, Buffer.from(page.replaceAll('{{version}}', version))],
    [SERVICE_WORKER, Buffer.from((await bundlePage('classroom/web/service-worker.ts')).js)],
    [PUBLICATION, settingsFile(publication)],
  ]);
}

function hashOf(data: string | Uint8Array, encoding: 'base64' | 'hex'): string {
  return createHash('sha256').update(data).digest(encoding);
}
