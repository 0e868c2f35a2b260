/**
 * The Proxy pattern: a stand-in that offers the methods of another object, its subject, and passes
 * the calls on. Whoever holds the proxy never notices when the subject is swapped, or when a call
 * is held back.
 *
 * Extend this class, and write each method as a call to `this.subject`.
 *
 * @pattern Proxy: Proxy
 */
export abstract class BaseProxy<Subject> {
  private target: Subject | undefined;

  constructor(subject?: Subject) {
    this.setSubject(subject);
  }

  get hasSubject(): boolean {
    return this.target !== undefined;
  }

  /** Makes this proxy stand for another object, or for none. */
  setSubject(subject: Subject | undefined): void {
    this.target = subject;
  }

  protected get subject(): Subject {
    if (this.target === undefined) {
      throw new Error('This proxy has no subject. Call setSubject(), or ask hasSubject first.');
    }
    return this.target;
  }
}
