// What the address of a page asks for.

const seeds = 2n ** 64n;

/** The value of a parameter, unless it is missing or blank. */
export function parameter(name: string): string | undefined {
  const value = new URLSearchParams(location.search).get(name)?.trim();
  return value === "" ? undefined : value;
}

/** Changes or removes a parameter, and adds nothing to the browser's history. */
export function setParameter(name: string, value: string | undefined): void {
  const address = new URL(location.href);
  if (value === undefined) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  history.replaceState(null, "", address);
}

/** Whether something typed is a name, in any case and with spaces or hyphens for underscores. */
export function spells(typed: string, name: string): boolean {
  const plain = (text: string) => text.toLowerCase().replace(/[ -]/g, "_");
  return plain(typed) === plain(name);
}

export function readSeed(typed: string): bigint | undefined {
  return /^\d+$/.test(typed) && BigInt(typed) < seeds ? BigInt(typed) : undefined;
}

/** Something typed, in quotes and short enough for a message. */
export function quoted(typed: string): string {
  return `“${typed.replace(/^(.{40}).+/su, "$1…")}”`;
}
