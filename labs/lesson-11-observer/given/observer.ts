export type News = 'kick' | 'drop';

/** @pattern Observer: Observer, ConcreteObserver */
export interface Observer {
  update(news: News): void;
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

  protected notify(news: News): void {
    for (const observer of this.observers) observer.update(news);
  }
}
