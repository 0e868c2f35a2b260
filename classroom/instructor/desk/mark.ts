import { userInfo } from 'node:os';
import { printable } from '../../grader/grading/terminal.ts';
import { typedPath } from '../../project/paths.ts';
import { UserError } from '../../project/user-error.ts';
import { DeskServer } from './desk-server.ts';
import { Desk } from './desk.ts';

const MAX_NAME_LENGTH = 60;

/** `arcade mark` */
export async function mark(folder: string, options: { as?: string; port: number }): Promise<void> {
  const marker = (options.as ?? userInfo().username).normalize('NFC').trim();
  if (marker === '' || marker.length > MAX_NAME_LENGTH) {
    throw new UserError(`--as takes your name, in up to ${MAX_NAME_LENGTH} characters.`);
  }
  const desk = new Desk(typedPath(folder), marker);
  const address = await new DeskServer(desk).listen(options.port);
  const lines = [
    `Open ${address}`,
    `You are marking as ${marker}${options.as === undefined ? ' (--as gives another name)' : ''}.`,
    `Each decision is saved at once, in ${desk.file}`,
    'Press Ctrl+C to stop.',
  ];
  console.log(printable(lines.join('\n')));
}
