import { setTimeout } from 'node:timers/promises';
import { findLab, isOwnLab, lessonsAndLabs } from '../project/lab.ts';
import { projectPath } from '../project/paths.ts';
import { watchSaves } from '../project/saves.ts';
import { DevServer, PANEL_PATH, type Panel } from './dev-server.ts';
import { siteMap } from './site-map.ts';

/** How long Ctrl+C waits for Parcel to save its cache. */
const STOP_MS = 3000;

/** `arcade play` */
export async function play(name: string | undefined, port: number, panel: Panel): Promise<void> {
  const labs = lessonsAndLabs();
  // A gallery of one would only be in a student's way.
  const lab = name === undefined ? (labs.length === 1 ? labs[0] : undefined) : findLab(name);
  const path = lab ? `${lab.id}/` : '';
  const site = siteMap(labs, { showsSource: true });
  const server = new DevServer(site, panel);
  const address = await server.listen(port);
  if (labs.some(isOwnLab)) await watchSaves(projectPath('labs'), (save) => server.onSave(save));
  for (const page of site.pages) if (page.path === path) server.watch(page);
  // npm passes Ctrl+C on as well, so the signal may come twice.
  let stopping: Promise<void> | undefined;
  process.on('SIGINT', () => {
    stopping ??= Promise.race([server.stopWatching(), setTimeout(STOP_MS)]).then(() =>
      process.exit(),
    );
  });
  console.log(`${lab?.title ?? 'Pattern Arcade'} is at ${address}${path}`);
  console.log('Each time that you save, the page reloads and checks your work. Ctrl+C stops this.');
  console.log(
    `If a game ever hangs its page, add ${PANEL_PATH} to its address for the check alone.`,
  );
}
