import { Random } from '../../game/random.ts';
import type { Services, Store } from '../../game/services.ts';
import { soundFiles } from './sound-files.ts';
import { Synthesiser } from './synthesiser.ts';

/** The real world. A page's address may end in `?seed=7` to play the same game again. */
export function browserServices(): Services {
  const seed = new URLSearchParams(location.search).get('seed');
  return {
    random: new Random(seed === null ? Math.random() * 2 ** 32 : Number(seed)),
    storage: localStore,
    sound: Object.assign(new Synthesiser(), soundFiles()),
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    touchScreen: matchMedia('(pointer: coarse)').matches,
    today() {
      const now = new Date();
      const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
      return parts.map((part) => String(part).padStart(2, '0')).join('-');
    },
  };
}

/** Where storage is blocked, even naming `localStorage` throws. */
const localStore: Store = {
  read(key) {
    try {
      return localStorage.getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  },
  write(key, text) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  },
};
