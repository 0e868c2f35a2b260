import { html, nothing, type TemplateResult } from 'lit-html';
import { decodeSave } from '#framework';
import { confirm } from '../parts/dialog.ts';
import { fileButton } from '../parts/file-button.ts';
import { KEY_HELP } from '../parts/puzzle-menu.ts';
import { settingSwitches } from '../parts/switches.ts';
import { counted } from '../parts/words.ts';
import { unfinishedIn } from '../save/profile.ts';
import { SAVE_FORMAT, type Save } from '../save/save-format.ts';
import { Screen } from './screen.ts';

const PROBLEMS = {
  damaged: 'That file is not a Binario save, or it is damaged. Nothing has changed.',
  newer: 'That save is from a newer version of Binario. Nothing has changed.',
};

export class Settings extends Screen {
  readonly name = 'settings';
  readonly title = 'Settings';
  private status = '';

  view(): TemplateResult {
    const { profile } = this.app;
    const { replaced } = profile;
    return this.menu(
      html`<div class="card form">${settingSwitches(profile)} ${KEY_HELP}</div>
        <section class="card form">
          <h2>Your save</h2>
          <p class="muted">
            It has ${contentsOf(profile.save)}, and lives only in this browser. Export it to keep a
            copy, or to move it.
          </p>
          <div class="choices">
            <button @click=${() => this.export()}>Export</button>
            ${fileButton(
              'Import',
              (text) => this.import(text),
              (words) => this.say(words),
            )}
            ${replaced ? html`<button @click=${() => this.replaceWith(replaced)}>Bring back the replaced save</button>` : nothing}
          </div>
          <p class="gold" role="status">${this.status}</p>
        </section>`,
    );
  }

  private export(): void {
    const { profile, services } = this.app;
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([profile.exported()], { type: 'application/json' }));
    link.download = `binario-${services.today()}.json`;
    link.click();
  }

  private import(text: string): void {
    const decoded = decodeSave(text, SAVE_FORMAT);
    if ('data' in decoded) void this.replaceWith(decoded.data);
    else this.say(PROBLEMS[decoded.problem]);
  }

  private async replaceWith(save: Save): Promise<void> {
    const { profile } = this.app;
    const words = `The other save has ${contentsOf(save)}. It replaces all of yours: ${contentsOf(profile.save)}. You can bring yours back until the next import.`;
    if (!(await confirm('Replace your save?', words, 'Replace'))) return;
    const isDone = profile.replaceWith(save);
    this.say(
      isDone ? 'The save is replaced.' : 'Storage is full or blocked, so nothing has changed.',
    );
  }

  private say(status: string): void {
    this.status = status;
    this.app.refresh();
  }
}

function contentsOf(save: Save): string {
  const wins = counted(Object.keys(save.progress.bestMs).length, 'win');
  const puzzles = counted(unfinishedIn(save).length, 'unfinished puzzle');
  return `${wins}, ${counted(save.progress.gems, 'gem')} and ${puzzles}`;
}
