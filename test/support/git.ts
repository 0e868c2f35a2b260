import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { devNull } from 'node:os';
import { writeFiles } from './arcade.ts';

/** Git knows who is at work, and has none of this computer's settings. */
export const GIT_ENV = {
  ...process.env,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'A',
  GIT_AUTHOR_EMAIL: 'a@x.example',
  GIT_COMMITTER_NAME: 'A',
  GIT_COMMITTER_EMAIL: 'a@x.example',
};

/** A new repository. `git(...)` runs in it, and `commit` gives the new commit's id. */
export function repository(folder) {
  const at = (time, ...args) =>
    execFileSync('git', args, {
      cwd: folder,
      encoding: 'utf8',
      stdio: 'pipe',
      env: { ...GIT_ENV, ...(time && { GIT_AUTHOR_DATE: time, GIT_COMMITTER_DATE: time }) },
    }).trim();
  const git = (...args) => at(undefined, ...args);
  mkdirSync(folder, { recursive: true });
  git('init', '-q', '-b', 'main');
  function commit(time, files) {
    writeFiles(folder, files);
    git('add', '-A');
    at(time, 'commit', '-q', '-m', 'Work');
    return git('rev-parse', 'HEAD');
  }
  return { folder, git, at, commit };
}
