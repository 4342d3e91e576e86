/** The first guess at an unknown word takes a second or two of learning, which nothing else waits for. */
import type { Assembly } from './translators';

export interface Attempt<T> {
  readonly result: T;
  /** It would have a guess, if it were allowed to learn. */
  readonly lacksGuesses: boolean;
}

/** For whoever does the work. */
export async function attempt<T>(
  mayLearn: boolean,
  work: (assembly: Assembly) => Promise<T>,
): Promise<Attempt<T>> {
  let lacksGuesses = false;
  const result = await work(mayLearn ? {} : { onUnlearned: () => void (lacksGuesses = true) });
  return { result, lacksGuesses };
}

export type Ask<T> = (part: number, mayLearn: boolean) => Promise<Attempt<T>>;

/** Does the first of the `wanted` parts that is still to do, and gives nothing once they are all done. */
export type NextPart<T> = (
  wanted: readonly number[],
) => Promise<(Attempt<T> & { readonly part: number }) | undefined>;

/** For whoever asks for it. Every part is done without learning, and only then again if it lacked guesses. */
export function guessesLast<T>(ask: Ask<T>): NextPart<T> {
  const lacks = new Map<number, boolean>();
  return async (wanted) => {
    const part = wanted.find((each) => !lacks.has(each)) ?? wanted.find((each) => lacks.get(each));
    if (part === undefined) return undefined;
    const reply = await ask(part, lacks.has(part));
    lacks.set(part, reply.lacksGuesses);
    return { ...reply, part };
  };
}
