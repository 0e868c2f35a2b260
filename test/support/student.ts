import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { arcadeHere } from './arcade-here.ts';
import { ROOT, run, tempFolder } from './arcade.ts';

/** A handout that borrows the checkout's packages, which saves installing them. */
export async function quickHandout(...labs) {
  // In a project of no labs, it doesn't grade the references first.
  const cwd = tempFolder({ 'package.json': '{}' });
  const folder = join(tempFolder(), 'my labs');
  const { status, stderr } = await arcadeHere(['handout', ...labs, '--out', folder], { cwd });
  if (status !== 0) throw new Error(stderr);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const bin = join(folder, 'bin/arcade.js');
  return {
    folder,
    bin,
    arcade: (...args) => run(process.execPath, [bin, ...args], { cwd: folder }),
    /** Starts `check --watch`. `next(text)` waits until it has printed that once more. */
    watch(...args) {
      const child = spawn(process.execPath, [bin, 'check', '--watch', ...args], { cwd: folder });
      let output = '';
      async function next(text) {
        while (!output.includes(text)) output += (await once(child.stdout, 'data'))[0];
        output = output.slice(output.indexOf(text) + text.length);
      }
      return { child, next };
    },
    /** Takes what `edited()` gives. A server that is watching sees each src/ whole or not at all. */
    write(files) {
      const draft = tempFolder(files);
      for (const lab of labs.filter((id) => existsSync(join(draft, id, 'src')))) {
        rmSync(join(folder, 'labs', lab, 'src'), { recursive: true });
        renameSync(join(draft, lab, 'src'), join(folder, 'labs', lab, 'src'));
      }
      cpSync(draft, join(folder, 'labs'), { recursive: true });
    },
  };
}

/** Runs npm as a user would, with none of the settings that `npm test` passes down. */
export function npm(args, cwd) {
  return run(process.execPath, [npmScript(), ...args], { cwd, env: userEnv() });
}

export function userEnv() {
  const isOurs = (name) =>
    /^(npm_(package|lifecycle|command|config_(local_prefix|allow))|INIT_CWD$)/i.test(name);
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOurs(name)));
}

export function npmScript() {
  const script = process.env.npm_execpath;
  if (!script) throw new Error('Run this test through npm or npx.');
  return script.replace(/npx-cli\.js$/, 'npm-cli.js');
}

/** The checkout's tracked files as they are now, as a repository of their own. */
export async function freshClone() {
  const folder = join(tempFolder(), 'pattern arcade');
  const { stdout } = await run('git', [
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ]);
  const deleted = (await run('git', ['ls-files', '-z', '--deleted'])).stdout.split('\0');
  for (const path of stdout.split('\0').filter((name) => !deleted.includes(name))) {
    cpSync(join(ROOT, path), join(folder, path));
  }
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@localhost'];
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    [...identity, 'commit', '-qm', 'Test'],
  ]) {
    await run('git', args, { cwd: folder });
  }
  return folder;
}
