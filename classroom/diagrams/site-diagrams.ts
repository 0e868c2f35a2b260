import type { Project } from '../../uml/project.ts';
import type { Lab } from '../project/lab.ts';
import { dataPath, FRAMEWORK, type DataPart } from './addresses.ts';
import { AlbumMaker } from './album-maker.ts';
import { frameworkProject } from './framework-project.ts';
import { labProject } from './lab-project.ts';

type SiteFile = [address: string, generate: () => Promise<string>];

/** The files that the viewer and the live diagrams fetch. */
export function diagramFiles(labs: readonly Lab[], showsSource: boolean): SiteFile[] {
  const parts: DataPart[] = showsSource ? ['album', 'states', 'version'] : ['album', 'states'];
  const filesOf = (id: string, title: string, findProject: () => Project): SiteFile[] => {
    const maker = new AlbumMaker(title, findProject, showsSource);
    return parts.map((part) => [
      dataPath(id, part),
      async () => JSON.stringify(await maker[part]()),
    ]);
  };
  return [
    ...filesOf(FRAMEWORK, 'Framework', frameworkProject),
    ...labs.flatMap((lab) => filesOf(lab.id, lab.title, () => labProject(lab))),
  ];
}
