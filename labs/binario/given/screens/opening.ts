import { html, type TemplateResult } from 'lit-html';
import type { Puzzle } from '../../contract.ts';
import { TO } from '../app/addresses.ts';
import type { App } from '../app/app.ts';
import { checkPuzzle } from '../play/check-puzzle.ts';
import { Playing } from './playing.ts';
import { Screen } from './screen.ts';

/** Checks the puzzle of a shared link, before anyone spends time on it. */
export class Opening extends Screen {
  readonly name = 'opening';
  readonly title = 'Shared puzzle';
  private status = 'This link holds no whole puzzle. Part of it may have been cut off.';

  constructor(
    app: App,
    private readonly puzzle: Puzzle | undefined,
  ) {
    super(app);
  }

  override enter(): void {
    if (this.puzzle) void this.check(this.puzzle);
  }

  view(): TemplateResult {
    return this.menu(html`<p class="lead" role="status">${this.status}</p>`);
  }

  private async check(puzzle: Puzzle): Promise<void> {
    this.status = 'Checking the puzzle…';
    const checked = await checkPuzzle(puzzle, this.app.solver);
    if ('problem' in checked) this.status = checked.problem;
    else {
      this.changeTo(
        new Playing(this.app, { ...checked, puzzle, title: this.title, parent: TO.home }),
      );
    }
    this.app.refresh();
  }
}
