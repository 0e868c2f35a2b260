import { allLabs, findLab } from '../project/lab.ts';
import { DevServer } from './dev-server.ts';
import { siteMap } from './site-map.ts';

/** `arcade play` */
export async function play(name: string | undefined, port: number): Promise<void> {
  const labs = allLabs();
  // A gallery of one would only be in a student's way.
  const lab = name === undefined ? (labs.length === 1 ? labs[0] : undefined) : findLab(name);
  const path = lab ? `${lab.id}/` : '';
  const site = siteMap(labs, { showsSource: true });
  const server = new DevServer(site);
  const address = await server.listen(port);
  for (const page of site.pages) if (page.path === path) server.watch(page);
  console.log(`${lab?.title ?? 'Pattern Arcade'} is at ${address}${path}`);
  console.log('The page reloads when you save a file. Press Ctrl+C to stop.');
}
