// `scripts/web` writes this script from the gzipped module.
declare const gzipped: Uint8Array<ArrayBuffer>;
export default gzipped;
