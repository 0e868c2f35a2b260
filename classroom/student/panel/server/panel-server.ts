import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import * as z from 'zod/mini';
import { bundlePage } from '../../../grader/node/offline-page.ts';
import { lineage, type Lab } from '../../../project/lab.ts';
import { mayWrite, refuse, send } from '../../../project/loopback.ts';
import type { Save } from '../../../project/saves.ts';
import { escapeHtml } from '../../../project/text.ts';
import { messageOf } from '../../../project/user-error.ts';
import type { Panel } from '../../../site/dev-server.ts';
import { LiveCheck } from '../live-check.ts';
import { CheckerProcess } from './checker-process.ts';
import { DiskWorkplace } from './disk-workplace.ts';

const Question = z.object({
  job: z.enum(['failure', 'design', 'lesson', 'recording', 'pack', 'restore']),
  name: z.optional(z.object({ line: z.string(), test: z.string() })),
});
const MAX_QUESTION_BYTES = 10_000;

/** Adds the panel to a lab's page under the dev server, and answers it. */
export class PanelServer implements Panel {
  private readonly checker = new CheckerProcess();
  private readonly checks = new Map<string, { check: LiveCheck; workplace: DiskWorkplace }>();
  /** This lab is checked even while its page is hidden behind the editor. */
  private latest?: LiveCheck;
  /** A game that is opened in a test gets its services from here, and Objects shows their names. */
  private readonly loader = bundlePage('classroom/student/panel/page/loader.ts', {
    keepNames: true,
  });
  private script?: Promise<string>;

  async addTo(page: string): Promise<string> {
    // It runs before the game even so, since the game is a module.
    return `${page}<script>${(await this.loader).js}</script>`;
  }

  onSave({ labs, changesRubric }: Save): void {
    for (const { check, workplace } of this.checks.values()) {
      if (!lineage(workplace.lab).some(({ id }) => labs.includes(id))) continue;
      workplace.changesRubric ||= changesRubric;
      check.outdate();
      if (check === this.latest || check.isFollowed) check.catchUp();
    }
  }

  async answer(
    lab: Lab,
    name: string,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    if (name === 'ask') return this.reply(lab, request, response);
    if (request.method !== 'GET') return refuse(response, 405, 'This address only gives.');
    if (name === '') {
      return send(response, 'index.html', await this.addTo(pageWithoutGame(lab)));
    }
    if (name === 'panel.js') return send(response, name, await (this.script ??= bundled()));
    if (name !== 'state.events') return refuse(response, 404, 'There is no such file.');
    // Another site may link to a page, but has no business here.
    if (request.headers['sec-fetch-mode'] === 'navigate') {
      return refuse(response, 403, 'This address is for the panel.');
    }

    this.latest = this.checkOf(lab);
    const line = new URL(request.url ?? '', 'http://localhost').searchParams.get('line');
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const stop = this.latest.follow(
      (state) => response.write(`data: ${JSON.stringify(state)}\n\n`),
      line ?? undefined,
    );
    response.on('close', stop);
  }

  private async reply(lab: Lab, request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!mayWrite(request)) return refuse(response, 403, 'Only the panel may ask for this.');
    const isShort = Number(request.headers['content-length']) <= MAX_QUESTION_BYTES;
    const { data } = z.safeParse(Question, isShort && (await json(request).catch(() => false)));
    if (!data) return refuse(response, 400, 'That is not a question that the panel asks.');
    try {
      const answer = await this.checkOf(lab).answer(data.job, data.name);
      send(response, 'answer.json', JSON.stringify({ answer }));
    } catch (error) {
      send(response, 'answer.json', JSON.stringify({ problem: messageOf(error) }));
    }
  }

  private checkOf(lab: Lab): LiveCheck {
    const workplace = new DiskWorkplace(lab, this.checker);
    const entry = this.checks.get(lab.id) ?? { workplace, check: new LiveCheck(workplace) };
    this.checks.set(lab.id, entry);
    return entry.check;
  }
}

/** For when the game hangs its page. */
function pageWithoutGame({ title }: Lab): string {
  return `<!doctype html><html lang="en" class="panel-alone"><meta charset="utf-8">
    <title>${escapeHtml(title)}: check</title><meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,"><body style="background: #0e1024">`;
}

/** The panel's script, with its styles as text for its shadow root. */
async function bundled(): Promise<string> {
  const { css, js } = await bundlePage('classroom/student/panel/page/main.ts');
  return `{ const PANEL_CSS = ${JSON.stringify(css.replaceAll(':root', ':host'))}; ${js} }`;
}
