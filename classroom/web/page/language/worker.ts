// TypeScript runs here, so that typing never waits for it.
import { expose } from 'comlink';
import { fetchPublished } from '../../course.ts';
import { Language } from './language.ts';

const ready = fetchPublished('types.json').then(async (types) => new Language(await types.json()));

/** Calls that come before the types have loaded wait for them, in their order. */
const waiting: ProxyHandler<object> = {
  get:
    (_, method: keyof Language) =>
    async (...values: unknown[]) => {
      const language = await ready;
      return Reflect.apply(Reflect.get(language, method), language, values);
    },
};

expose(new Proxy({}, waiting));
