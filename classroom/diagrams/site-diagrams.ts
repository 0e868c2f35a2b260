import type { Lab } from '../project/lab.ts';
import { dataPath, FRAMEWORK, type DataPart } from './addresses.ts';
import { AlbumMaker } from './album-maker.ts';
import { frameworkProject, labProject } from './lab-project.ts';

/** The files that the viewer and the live diagrams fetch, by their address in the site. */
export function diagramFiles(
  labs: readonly Lab[],
  showsSource: boolean,
): [string, () => Promise<string>][] {
  const subjects = [
    { id: FRAMEWORK, maker: new AlbumMaker('Framework', frameworkProject, showsSource) },
    ...labs.map((lab) => ({
      id: lab.id,
      maker: new AlbumMaker(lab.title, () => labProject(lab), showsSource),
    })),
  ];
  return subjects.flatMap(({ id, maker }) => {
    const file = (part: DataPart): [string, () => Promise<string>] => [
      dataPath(id, part),
      async () => JSON.stringify(await maker[part]()),
    ];
    return [file('album'), file('states'), ...(showsSource ? [file('version')] : [])];
  });
}
