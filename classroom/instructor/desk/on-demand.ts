// What takes seconds to make of a student's work, and so waits until a marker asks for it.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { zipSync } from 'fflate';
import { drawPlantUml } from '../../../uml/drawn/draw-safely.ts';
import { designReport, type DesignReport } from '../../diagrams/design/design-report.ts';
import { submittedModel } from '../../diagrams/design/submitted-model.ts';
import { findLab } from '../../project/lab.ts';
import { toolPath } from '../../project/paths.ts';
import { messageOf, UserError } from '../../project/user-error.ts';
import { writeFile } from '../../project/write-files.ts';
import type { TalkOptions } from '../questions/make-talk.ts';
import type { Talk } from '../questions/talk.ts';
import { filesOf } from '../reports/exhibits.ts';
import type { Exhibit, ReviewPart } from '../reports/report-data.ts';

const MAX_DRAWINGS = 12;

/** The diagrams, with each one of PlantUML drawn. */
export async function drawnDiagrams({ diagrams }: ReviewPart): Promise<Exhibit[]> {
  const drawn: Exhibit[] = [];
  let room = MAX_DRAWINGS;
  for (const diagram of diagrams) {
    if (diagram.text === undefined) drawn.push(diagram);
    else if (room-- <= 0) drawn.push({ ...diagram, problem: `Only ${MAX_DRAWINGS} are drawn.` });
    else {
      const picture = await drawPlantUml(diagram.text);
      const shown =
        'svg' in picture
          ? { base64: Buffer.from(picture.svg).toString('base64') }
          : { problem: picture.problem };
      drawn.push({ ...diagram, ...shown });
    }
  }
  return drawn;
}

export function designOf(part: ReviewPart): Promise<DesignReport> {
  const [lab, files] = [findLab(part.lab), filesOf(part)];
  return designReport(lab, files, submittedModel(lab, files));
}

export async function talkOf(part: ReviewPart, options: TalkOptions): Promise<Talk> {
  const worker = new Worker(toolPath('build/classroom/instructor/questions/worker.js'), {
    workerData: { lab: findLab(part.lab), files: filesOf(part), options },
  });
  try {
    const [talk] = await once(worker, 'message');
    return talk;
  } catch (error) {
    throw new UserError(`The questions could not be made. ${messageOf(error)}`);
  } finally {
    await worker.terminate();
  }
}

/** `arcade compare` makes it, in a process of its own, so that the desk goes on saving meanwhile. */
export async function comparisonOf(
  basic: ReviewPart,
  extra: ReviewPart,
  seed: number,
): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-compare-'));
  try {
    const zips = [basic, extra].map((part) => {
      const zip = join(folder, `${findLab(part.lab).submission}.zip`);
      writeFile(zip, zipSync(Object.fromEntries(filesOf(part))));
      return zip;
    });
    const options = ['--lab', extra.lab, '--seed', String(seed), '--out', folder];
    await promisify(execFile)(process.execPath, [
      toolPath('bin/arcade.js'),
      'compare',
      ...zips,
      ...options,
    ]).catch(({ stderr }) => {
      throw new UserError(`The builds could not be compared. ${stderr}`);
    });
    return readFileSync(join(folder, 'index.html'), 'utf8');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
