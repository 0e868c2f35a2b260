// All that reads a student's classes. It brings TypeScript with it, so it is loaded when asked for.
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { sourceFilesAmong, type Project } from '../../../uml/project.ts';
import { readModel } from '../../../uml/read/read-model.ts';
import { designReport } from '../../diagrams/design/design-report.ts';
import { bearsItsStamp, drawProject } from '../../diagrams/draw-project.ts';
import { labParts, type LabProject } from '../../diagrams/lab-parts.ts';
import type { Host } from '../../grader/grading/host.ts';
import { codeTexts, reachedCode } from '../../grader/node/reached-code.ts';
import { withExactImports } from '../../grader/submissions/exact-imports.ts';
import type { Files } from '../../grader/submissions/files.ts';
import { givenCode, lineage, type Lab } from '../../project/lab-value.ts';
import { textOf } from '../../project/text.ts';
import { ProjectViews } from '../../site/diagram-pages/project-views.ts';
import { fetchPublished } from '../course.ts';
import { host, loadTool } from './host.ts';
import type { Results } from './messages.ts';
import { READER_FILE } from './tool-data.ts';

const LABS = '/labs';

const views = new ProjectViews();
let declarations: Record<string, string> | undefined;

export const readTypes: Host['readTypes'] = async (lab, files) =>
  reachedCode(lab, codeTexts(files), await placeOf(lab, files));

export async function design(lab: Lab, files: Files): Promise<Results['design']> {
  return designReport(lab, files, readModel(await projectOf(lab, files)));
}

export async function viewer(lab: Lab, files: Files): Promise<Results['viewer']> {
  const project = await projectOf(lab, files);
  const written = codeTexts(files);
  const read = (file: string): string =>
    written.get(file.replace(`${LABS}/`, '')) ?? project.texts?.get(file) ?? '';
  return views.viewer(lab.title, project, read);
}

export async function states(lab: Lab, files: Files): Promise<Results['states']> {
  return views.states(await projectOf(lab, files));
}

/** A student's own file stays, even where it has the name of a diagram. */
export async function redrawn(lab: Lab, files: Files): Promise<Files> {
  const [folder, readmePath] = [`${lab.id}/diagrams/`, `${lab.id}/README.md`];
  // Latin-1 gives back every byte outside the blocks just as it was.
  const before = latin1toString(files.get(readmePath) ?? new Uint8Array());
  const { version } = await loadTool();
  const { texts, readme } = await drawProject(await projectOf(lab, files), before, version);
  const drawn = [...texts].map(
    ([name, text]) => [folder + name, new TextEncoder().encode(text)] as const,
  );
  const own = [...files].filter(
    ([path, bytes]) =>
      !(path.startsWith(folder) && bearsItsStamp(path.slice(folder.length), textOf(bytes))),
  );
  const all = new Map([...drawn, ...own]);
  return readme === before ? all : all.set(readmePath, latin1fromString(readme));
}

async function projectOf(lab: Lab, files: Files): Promise<LabProject> {
  const place = await placeOf(lab, files);
  const paths = [...place.texts.keys()];
  return labParts(lab, `${LABS}/${lab.id}`, place, (folder) => sourceFilesAmong(paths, folder));
}

/** Lays the code out as a handout does. */
async function placeOf(
  lab: Lab,
  files: Files,
): Promise<Omit<Project, 'files'> & Required<Pick<Project, 'texts'>>> {
  declarations ??= await (await fetchPublished(READER_FILE)).json();
  const given = codeTexts(new Map(lineage(lab).flatMap((each) => [...givenCode(each)])));
  const code = [...withExactImports(lab, codeTexts(files)), ...given];
  return {
    folder: LABS,
    libraries: [{ name: 'framework', folder: '/framework' }],
    imports: { '#framework': '/framework/index.ts' },
    texts: new Map([
      ...Object.entries(declarations ?? {}),
      ...[...codeTexts(host.tool.frameworkFiles())].map(
        ([path, text]) => [`/${path}`, text] as const,
      ),
      ...code.map(([path, text]) => [`${LABS}/${path}`, text] as const),
    ]),
  };
}
