/** A question that a person must answer before a grade counts. */
export interface Hold {
  readonly kind: string;
  /** What is in doubt. Students may read this. */
  readonly reason: string;
  /** What the instructor can do, besides releasing the grade as it is. */
  readonly remedy: string;
  /** The lines that it is about. Setting each of them answers it. */
  readonly lines?: readonly string[];
  /** What tells it from another question of its kind about the same files. */
  readonly about?: string;
}
