// Cursors over the bytes of requests and replies.

/** Reads a reply where it lies in the module's memory. */
export class Reader {
  constructor(
    readonly view: DataView,
    private offset: number,
  ) {}

  /** Passes over some bytes, and gives the offset of the first. */
  advance(size: number): number {
    return (this.offset += size) - size;
  }
}

/** Builds a request in memory of its own, so that a value of the wrong type changes nothing. */
export class Writer {
  /** The keys and indices that lead to the value being written, for messages. */
  readonly path: (string | number)[] = [];
  bytes = new Uint8Array(1024);
  view = new DataView(this.bytes.buffer);
  size = 0;

  /** Makes room for some bytes, and gives the offset of the first. It may replace `view`. */
  advance(size: number): number {
    if (this.size + size > this.bytes.length) {
      const larger = new Uint8Array(Math.max(this.size + size, 2 * this.bytes.length));
      larger.set(this.bytes);
      this.bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    return (this.size += size) - size;
  }

  /** The error for a fault in the value being written. */
  fault(complaint: string): TypeError {
    const steps = this.path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
    return new TypeError(`${steps.join("").slice(1)} ${complaint}`);
  }

  /** The error for a value that is not what `expected` says. */
  mismatch(expected: string, value: unknown): TypeError {
    return this.fault(`must be ${expected}, not ${describe(value)}`);
  }
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (value instanceof Promise) return "a promise";
  if (typeof value === "object" && value !== null) {
    return "type" in value && typeof value.type === "string"
      ? `one whose type is ${describe(value.type)}`
      : "an object";
  }
  return String(value);
}
