// Runs inside each sandboxed frame. The page sends a game first, and then orders.
import '../../../grader/pages/game-frame-globals.ts';
import { addAssets, whenAssetsAreReady } from '#sketch';
import type { Playable } from '../../../grader/pages/game-frame.ts';
import { Follower } from './follower.ts';
import type { Order } from './orders.ts';

let follower: Promise<Follower> | undefined;

window.addEventListener('message', ({ source, data }: MessageEvent<Playable | Order>) => {
  if (source !== parent) return;
  if (!('code' in data)) return void follower?.then((ready) => ready.obey(data));
  addAssets(data.assets);
  follower ??= new Promise((resolve) => whenAssetsAreReady(() => resolve(new Follower(data))));
});
