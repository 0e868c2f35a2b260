/** The viewer's folder in the site. Its data lies there too. */
export const VIEWER_PATH = 'uml-viewer/';

/** The name under which the viewer shows the framework, as if it were a lab. */
export const FRAMEWORK = 'framework';

export function viewerAddress(lab: string): string {
  return `${VIEWER_PATH}?${new URLSearchParams({ lab })}`;
}

/** `version` changes whenever the source does. Only the dev server has it. */
export type DataPart = 'viewer' | 'states' | 'version';

export function dataPath(lab: string, part: DataPart): string {
  return `${VIEWER_PATH}${lab}.${part}.json`;
}

/** Fetches a lab's data, for a page that lies one folder below the gallery. */
export async function fetchData<Data>(lab: string, part: DataPart): Promise<Data> {
  const response = await fetch(`../${dataPath(encodeURIComponent(lab), part)}`);
  if (response.status === 404) throw new Error(`There is no lab "${lab}".`);
  if (!response.ok) throw new Error(`The diagrams could not be drawn. ${await response.text()}`);
  return response.json();
}
