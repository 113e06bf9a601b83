/** One tab of a browser, whichever protocol drives it. Its input is real input. */
export interface Browser {
  visit(url: string): Promise<unknown>;
  /** Runs a function in the page. It may use nothing from outside itself. */
  evaluate<Argument, Value>(
    run: (argument: Argument) => Value | Promise<Value>,
    argument?: Argument,
  ): Promise<Value>;
  press(key: "Space" | "Escape"): Promise<void>;
  click(selector: string): Promise<void>;
  screenshot(): Promise<Buffer>;
  /** Puts another tab in front of this one for so long. */
  hideFor(milliseconds: number): Promise<void>;
  close(): Promise<void>;
}
