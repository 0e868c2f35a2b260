// Runs inside each sandboxed frame. The page sends a game first, and then orders.
import '../../../grader/pages/game-frame-globals.ts';
import type { Playable } from '../../../grader/pages/game-frame.ts';
import { Follower } from './follower.ts';
import './frame.css';
import type { Order } from './orders.ts';

let follower: Follower | undefined;

window.addEventListener('message', ({ source, data }: MessageEvent<Playable | Order>) => {
  if (source !== parent) return;
  if ('code' in data) follower ??= new Follower(data);
  else follower?.obey(data);
});
