import type { API, APIRequestGenerator } from 'typescript/sync';

const BATCH_SIZE = 2000;

/**
 * The answers to one kind of question. TypeScript runs in another process, and the trip there costs
 * more than most answers do. So each is asked for once and, through `toAll`, many at a time.
 */
export class Answers<Question, Answer> {
  private readonly known = new Map<Question, Answer>();

  constructor(
    private readonly api: API,
    private readonly ask: (question: Question) => APIRequestGenerator<Answer>,
  ) {}

  to(question: Question): Answer {
    if (!this.known.has(question)) this.toAll([question]);
    return this.known.get(question) as Answer;
  }

  toAll(questions: readonly Question[]): Answer[] {
    const open = [...new Set(questions)].filter((question) => !this.known.has(question));
    while (open.length > 0) {
      const batch = open.splice(0, BATCH_SIZE);
      const answers = this.api.batch(...batch.map(this.ask));
      batch.forEach((question, index) => this.known.set(question, answers[index] as Answer));
    }
    return questions.map((question) => this.known.get(question) as Answer);
  }
}
