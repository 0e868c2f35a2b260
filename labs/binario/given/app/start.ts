import { browserServices, mountGame } from '#sketch';
import type { Solution } from '../../contract.ts';
import { Atlas } from '../canvas/atlas.ts';
import { workOffline } from '../offline/work-offline.ts';
import '../styles/frame.css';
import '../styles/menus.css';
import '../styles/forms.css';
import '../styles/board-layout.css';
import '../styles/sheet.css';
import { Binario } from './binario.ts';

/** Paints the sprites behind the splash screen, and then opens the game. */
export async function startBinario(solution: Solution, startWorker: () => Worker): Promise<void> {
  const atlas = await Atlas.paint();
  const services = browserServices();
  const game = new Binario(services, atlas, solution, startWorker);
  mountGame('#cannons', () => game, { services, waits: false });
  // The game is as good online if the browser refuses to keep it.
  await workOffline().catch(console.warn);
}
