/** A browser never asks again for code that it once failed to get. So the worker reports an error, and the page replaces it. */
export function loaded<Module>(loading: Promise<Module>): Promise<Module> {
  loading.catch(reportError);
  return loading;
}

/** Stands in for a module's functions, so that its code is loaded only when one is called. */
export function lazily<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  ...names: Name[]
): Pick<Module, Name> {
  const call = async (name: Name, args: unknown[]): Promise<unknown> =>
    ((await loaded(load()))[name] as (...args: unknown[]) => unknown)(...args);
  return Object.fromEntries(
    names.map((name) => [name, (...args: unknown[]) => call(name, args)]),
  ) as Pick<Module, Name>;
}
