// Numbers as C++ would write them, for web/native/bridge/format.cpp.

/** `Spelling` in web/native/bridge/host.hpp. */
export const spellings = { fmtDouble: 0, fmtFloat: 1, standardFloat: 2 } as const;

/** The double with the fewest digits that rounds to this float. */
function shortest(float: number): number {
  for (let digits = 1; ; digits++) {
    const rounded = Number(float.toPrecision(digits));
    if (Math.fround(rounded) === float) return rounded;
  }
}

/** The fewest digits that read back as the same number. */
export function spell(value: number, spelling: number): string {
  if (!Number.isFinite(value)) return String(value).toLowerCase().replace("inity", "");
  if (value === 0) return Object.is(value, -0) ? "-0" : "0";

  const short = spelling === spellings.fmtDouble ? value : shortest(value);
  const scientific = short.toExponential().replace(/(?<=e[+-])(?=\d$)/, "0");
  if (spelling !== spellings.standardFloat) {
    return Math.abs(short) >= 1e-4 && Math.abs(short) < 1e16 ? String(short) : scientific;
  }
  // std::to_chars takes the shorter form, and writes a whole number exactly.
  const plain = Number.isInteger(value) ? BigInt(value).toString() : String(short);
  return plain.length <= scientific.length && !plain.includes("e") ? plain : scientific;
}
