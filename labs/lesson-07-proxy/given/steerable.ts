/** @pattern Proxy: Subject, RealSubject */
export interface Steerable {
  readonly y: number;
  climb(): void;
  dive(): void;
}
