import type { Lab } from '../../project/lab.ts';
import { dataPath, FRAMEWORK, type DataPart } from './addresses.ts';
import type { DiagramData } from './diagram-data.ts';

type SiteFile = [address: string, generate: () => Promise<string>];

/** The files that the viewer and the live diagrams fetch. */
export function diagramFiles(labs: readonly Lab[], showsSource: boolean): SiteFile[] {
  const parts: DataPart[] = showsSource ? ['viewer', 'states', 'version'] : ['viewer', 'states'];
  return [undefined, ...labs].flatMap((lab) => {
    let data: DiagramData | undefined;
    return parts.map((part): SiteFile => [
      dataPath(lab?.id ?? FRAMEWORK, part),
      async () => {
        // It brings TypeScript with it, which a game's first frame needn't wait for.
        const { diagramDataOf } = await import('./diagram-data.ts');
        return JSON.stringify(await (data ??= diagramDataOf(lab, showsSource))[part]());
      },
    ]);
  });
}
