/** One value for the whole process. Route bundles each get their own copy of a module, so it lives on `globalThis`. */
export function processWide<Value>(name: string, create: () => Value): Value {
  const holder = globalThis as Record<symbol, Value | undefined>;
  const key = Symbol.for(`daftar.${name}`);
  holder[key] ??= create();
  return holder[key];
}
