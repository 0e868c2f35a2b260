// Makes a checkout or a handout ready to run. It needs nothing but Node, since it runs first.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileWhatChanged } from './compile.js';
import { installWhatIsMissing } from './install.js';

const root = fileURLToPath(new URL('..', import.meta.url));

// An installed package has no lockfile. It comes compiled, and its folder is not ours to change.
if (existsSync(join(root, 'package-lock.json'))) {
  if (process.env.npm_lifecycle_event !== 'prepare') installWhatIsMissing(root);
  await compileWhatChanged(root);
}
