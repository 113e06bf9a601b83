// What `using` needs of TypeScript's own library, where it came in 5.2. These merge with that.
declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }

  interface Disposable {
    [Symbol.dispose](): void;
  }
}

export {};
