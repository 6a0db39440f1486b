/** What keeps the app from answering. Its message ends the id of the sentence that says so. */
export class Trouble extends Error {
  /** @param {"unsupported" | "broken" | "failed" | "full" | "refused"} kind */
  constructor(kind) {
    super(kind);
    this.kind = kind;
  }
}
