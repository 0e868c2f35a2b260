import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** What editors, package managers and operating systems leave about. A handout's record is not. */
export function isClutter(name: string): boolean {
  return /^(\.(?!handout\.json$)|(node_modules|__MACOSX|desktop\.ini|Thumbs\.db)$)/i.test(name);
}

/** Links are left out, since they may lead anywhere. */
export function* filesUnder(folder: string, prefix: string): Generator<[string, Uint8Array]> {
  if (!existsSync(folder)) return;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (isClutter(entry.name)) continue;
    const [path, name] = [join(folder, entry.name), `${prefix}/${entry.name}`];
    if (entry.isDirectory()) yield* filesUnder(path, name);
    if (entry.isFile()) yield [name, readFileSync(path)];
  }
}
