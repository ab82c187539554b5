/** Things by a key, with the keys in the order in which they first appear. */
export function groupsOf<T, K>(things: T[], keyOf: (thing: T) => K): [K, [T, ...T[]]][] {
  const groups = new Map<K, [T, ...T[]]>();
  for (const thing of things) {
    const key = keyOf(thing);
    if (!groups.get(key)?.push(thing)) groups.set(key, [thing]);
  }
  return [...groups];
}
