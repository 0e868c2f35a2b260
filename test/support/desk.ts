import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ARCADE } from './arcade.ts';

/** Starts `arcade mark` on a class's folder. Its methods ask what the desk's own pages would. */
export async function startDesk(folder, marker, { cwd = folder } = {}) {
  const child = spawn(process.execPath, [ARCADE, 'mark', folder, '--as', marker], { cwd });
  const exited = once(child, 'exit');
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    const read = (chunk) => {
      output += chunk;
      const address = /http:\/\/\S+(?=\s)/.exec(output);
      if (address) resolve(address[0]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(() => reject(new Error(`The desk ended: ${output}`)));
  });
  const at = (path) => new URL(path, url).href;
  async function answer(response) {
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  const get = async (path) => answer(await fetch(at(path)));
  async function post(path, body) {
    const headers = { origin: new URL(url).origin, 'content-type': 'application/json' };
    return answer(await fetch(at(path), { method: 'POST', headers, body: JSON.stringify(body) }));
  }
  return {
    url,
    at,
    get,
    post,
    /** Decides about the student whose files have this name. It is their id too, unless a decision says otherwise. */
    async decide(student, ...decisions) {
      const { version, parts } = await get(`state/${student}`);
      const whose = { student, lab: parts.at(-1).lab };
      return post(`state/${student}`, {
        version,
        decisions: decisions.map((each) => ({ ...whose, ...each })),
      });
    },
    export: () => post('export', {}),
    kill: () => (child.kill('SIGKILL'), exited),
  };
}
