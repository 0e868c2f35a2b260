import type { API, APIRequestGenerator } from 'typescript/sync';

const BATCH_SIZE = 2000;

/**
 * The answers to one kind of question. TypeScript runs in another process, and the trip there costs
 * more than most answers do. So each is asked for once and, through `getAll`, many at a time.
 */
export class CachedQuery<Question, Answer> {
  private readonly known = new Map<Question, Answer>();

  constructor(
    private readonly api: API,
    private readonly request: (question: Question) => APIRequestGenerator<Answer>,
  ) {}

  get(question: Question): Answer {
    if (!this.known.has(question)) this.getAll([question]);
    return this.known.get(question) as Answer;
  }

  getAll(questions: readonly Question[]): Answer[] {
    const open = [...new Set(questions)].filter((question) => !this.known.has(question));
    while (open.length > 0) {
      const batch = open.splice(0, BATCH_SIZE);
      const answers = this.api.batch(...batch.map(this.request));
      batch.forEach((question, index) => this.known.set(question, answers[index] as Answer));
    }
    return questions.map((question) => this.known.get(question) as Answer);
  }
}
