/** A word may have dozens of readings and hundreds of guesses, so few are kept. */
export const WORDS_REMEMBERED = 10_000;
export const GUESSES_REMEMBERED = 100;
const WORDS_OF_A_CORPUS = 100_000;

let corpusJobs = 0;

/** For what the tagger needs of every word. */
export const taggedWordsRemembered = (): number =>
  corpusJobs ? WORDS_OF_A_CORPUS : WORDS_REMEMBERED;

/** For a job that tags a whole corpus, and would otherwise work its rarer words out again and again. */
export const readingCorpus =
  <Args extends unknown[], Result>(job: (...args: Args) => Promise<Result>) =>
  (...args: Args): Promise<Result> => {
    corpusJobs++;
    return job(...args).finally(() => corpusJobs--);
  };
