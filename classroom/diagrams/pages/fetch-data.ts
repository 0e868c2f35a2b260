import { dataPath, type DataPart } from '../addresses.ts';

/** Fetches a lab's data, for a page that lies one folder below the gallery. */
export async function fetchData<Data>(lab: string, part: DataPart): Promise<Data> {
  const response = await fetch(`../${dataPath(encodeURIComponent(lab), part)}`);
  if (response.status === 404) throw new Error(`There is no lab "${lab}".`);
  if (!response.ok) throw new Error(`The diagrams could not be drawn. ${await response.text()}`);
  return response.json();
}
