import { zipSync } from 'fflate';

/** A zip of `{ path: text or bytes }`. */
export function zipOf(files, options = {}) {
  const entries = files instanceof Map ? [...files] : Object.entries(files);
  return Buffer.from(
    zipSync(
      Object.fromEntries(
        entries.map(([path, content]) => [
          path,
          Array.isArray(content) ? [Buffer.from(content[0]), content[1]] : Buffer.from(content),
        ]),
      ),
      options,
    ),
  );
}

/** The same files with something before each path. */
export function under(prefix, files) {
  const entries = files instanceof Map ? [...files] : Object.entries(files);
  return Object.fromEntries(entries.map(([path, content]) => [prefix + path, content]));
}
