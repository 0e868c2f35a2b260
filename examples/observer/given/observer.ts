/** @pattern Observer: Observer, ConcreteObserver */
export interface Observer {
  update(count: number): void;
}

/** @pattern Observer: Subject, ConcreteSubject */
export abstract class Subject {
  private readonly observers = new Set<Observer>();

  attach(observer: Observer): void {
    this.observers.add(observer);
  }

  detach(observer: Observer): void {
    this.observers.delete(observer);
  }

  protected notify(count: number): void {
    for (const observer of this.observers) observer.update(count);
  }
}
