import { Evaluation } from '../../algebra/recipe/evaluate';
import { namesIn, RecipeError, type Expression } from '../../algebra/recipe/expression';
import { parseRecipe } from '../../algebra/recipe/parse';
import { spineOf } from '../../algebra/recipe/steps';
import { traceResult, traceWord, type Trace } from '../../algebra/recipe/trace';
import type { Stage } from '../../io/input-file';
import type { Item } from '../../item/item';
import { lexiconOf, type Lexicon } from '../../lookup/lexicon';
import { cleanQuery, findMatches } from '../../lookup/matches';
import { sampleEntries } from '../../lookup/sample';
import type { Senses } from '../../lookup/senses';
import { hasCounts, type Dictionary } from '../../ptd/dictionary';
import { InputError } from '../../ptd/errors';
import { indexOfWord } from '../../ptd/word-order';
import { builtItem, evaluate, sensesOf, withRecipe, type RecipeSources } from './build';
import { loadSide, type OpenSide } from '../items/open-item';

interface Totals {
  readonly words: number;
  readonly translations: number;
  readonly hasCounts: boolean;
  /** On the step's word lists. */
  readonly remarks: readonly string[];
}

/** With the kind that a starter gives the word, which says what its figures are worth. */
export type ShownTrace = Trace & { readonly kind?: Senses['kind'] };

/** Totals for the start and each step, as far as they could be run. */
export interface Outcome {
  readonly totals: readonly Totals[];
  readonly fault?: { readonly message: string; readonly at?: number };
}

/** What a name stands for, if anything. */
export type Resolver = (name: string) => Promise<OpenSide | undefined>;

/** Keeps a recipe's inputs and results in memory, so that an edit reruns only what it touches and following a word is instant. */
export class Workbench {
  private inputs = new Map<string, { key: string; item: Item }>();
  private current?: { recipe: Expression; done: Expression[]; evaluation: Evaluation };
  private start?: { dictionary: Dictionary; lexicon: Lexicon; sample: string };

  constructor(private readonly stage: Stage) {}

  private get sources(): RecipeSources {
    return new Map([...this.inputs].map(([name, { item }]) => [name, item]));
  }

  async run(text: string, resolve: Resolver): Promise<Outcome> {
    const earlier = this.current?.evaluation;
    this.current = undefined;
    const totals: Totals[] = [];
    try {
      const recipe = parseRecipe(text);
      const isSame = await this.load(namesIn(recipe), resolve);
      const evaluation = await evaluate(recipe, this.sources, isSame ? earlier : undefined);
      this.current = { recipe, done: [], evaluation };
      const spine = spineOf(recipe);
      for (const [step, node] of spine.entries()) {
        if (step > 0) this.stage(`Step ${step} of ${spine.length - 1}`);
        const result = evaluation.dictionary(node);
        this.current.done.push(node);
        totals.push({
          words: result.words.length,
          translations: result.targetIds.length,
          hasCounts: hasCounts(result),
          remarks: evaluation.remarksOn(node),
        });
      }
      return { totals };
    } catch (error) {
      if (!(error instanceof RecipeError)) throw error;
      return { totals, fault: { message: error.message, at: error.at } };
    }
  }

  /** With nothing typed it follows a frequent word. */
  async follow(typed: string): Promise<ShownTrace[]> {
    if (!this.current?.done.length) return [];
    const { evaluation, done } = this.current;
    const dictionary = evaluation.dictionary(done[0]);
    if (this.start?.dictionary !== dictionary)
      this.start = {
        dictionary,
        lexicon: lexiconOf(dictionary),
        sample: sampleEntries(dictionary, 1)[0]?.word ?? '',
      };
    const query = cleanQuery(typed) || this.start.sample;
    const isExact = done.some((node) => indexOfWord(evaluation.dictionary(node).words, query) >= 0);
    const word = isExact
      ? query
      : ((await findMatches(this.start.lexicon, query))[0]?.word ?? query);
    return this.withKinds(traceWord(evaluation, done[done.length - 1], word), done, evaluation);
  }

  /** How a recipe comes to a word of its result. */
  async explain(word: string, text: string, resolve: Resolver): Promise<ShownTrace[]> {
    const { recipe, evaluation } = await this.runWhole(text, resolve);
    return this.withKinds(traceResult(evaluation, recipe, word), spineOf(recipe), evaluation);
  }

  async build(name: string, text: string, resolve: Resolver): Promise<Item> {
    const { recipe, evaluation } = await this.runWhole(text, resolve);
    const item = builtItem(name, recipe, this.sources, evaluation);
    if (item.dictionaries[0].words.length === 0)
      throw new InputError('No word is left, so there is nothing to save.');
    return withRecipe(item, recipe, this.sources, evaluation, text);
  }

  private withKinds(
    traces: readonly Trace[],
    steps: readonly Expression[],
    evaluation: Evaluation,
  ): ShownTrace[] {
    return traces.map((trace, i) => ({
      ...trace,
      kind: sensesOf(steps[i], this.sources, evaluation)?.(trace.word)?.kind,
    }));
  }

  private async runWhole(
    text: string,
    resolve: Resolver,
  ): Promise<{ recipe: Expression; evaluation: Evaluation }> {
    const { fault } = await this.run(text, resolve);
    if (fault || !this.current) throw new InputError(fault?.message ?? '');
    return this.current;
  }

  /** Returns whether every name that was loaded before still stands for the same thing. */
  private async load(names: readonly string[], resolve: Resolver): Promise<boolean> {
    const loaded: typeof this.inputs = new Map();
    let isSame = true;
    for (const name of names) {
      const found = await resolve(name);
      if (!found) continue;
      const { item, side } = found;
      const key = JSON.stringify([item.contentId, side, item.languages]);
      const known = [...this.inputs.values()].find((input) => input.key === key);
      if (!known) this.stage(`Loading ${item.about.name}`);
      isSame &&= (this.inputs.get(name)?.key ?? key) === key;
      loaded.set(name, known ?? { key, item: await loadSide(item, side, { senses: true }) });
    }
    this.inputs = loaded;
    return isSame;
  }
}
