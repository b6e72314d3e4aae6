/** A 52-bit hash of a normalised title. Model files store these, so the function must never change. */
export function hashTitle(normalised: string): number {
  let low = 0x811c9dc5;
  let high = 0x1b873593;
  for (let index = 0; index < normalised.length; index++) {
    const code = normalised.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high + code, 0x9e3779b1) ^ (high >>> 15);
  }
  return (scramble(high ^ scramble(low)) >>> 12) * 2 ** 32 + (scramble(low + high) >>> 0);
}

function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  return mixed ^ (mixed >>> 13);
}
