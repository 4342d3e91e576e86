/** Stands in for a module's functions, so that its code is loaded only when one is called. */
export function lazily<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  ...names: Name[]
): Pick<Module, Name> {
  const call = async (name: Name, args: unknown[]): Promise<unknown> =>
    ((await load())[name] as (...args: unknown[]) => unknown)(...args);
  return Object.fromEntries(
    names.map((name) => [name, (...args: unknown[]) => call(name, args)]),
  ) as Pick<Module, Name>;
}
