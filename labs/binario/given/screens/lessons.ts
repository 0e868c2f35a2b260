import { html, type TemplateResult } from 'lit-html';
import { MODES } from '../packs/catalogue.ts';
import { lessonCard } from '../parts/lesson-card.ts';
import { LESSONS } from '../play/lessons.ts';
import { Screen } from './screen.ts';

/** Every lesson is open, since daily puzzles and free play use the rules of locked modes too. */
export class Lessons extends Screen {
  readonly name = 'lessons';
  readonly title = 'Lessons';

  view(): TemplateResult {
    const cards = LESSONS.map((lesson) => {
      const mode = MODES.find(({ id }) => id === lesson.mode);
      return lessonCard(lesson, this.app.profile.progress, mode?.description ?? '');
    });
    return this.menu(html`${cards}`);
  }
}
