/** The many small decisions of transfer and synthesis. Each is a maximum-entropy model, and all are in one table. */
import type { Translation } from '../../ptd/dictionary';
import { pagesStarting, type PagedTable } from '../../ptd/paged-table';
import { remembered } from '../../text/remembered';
import { biasKey, modelIn } from '../transfer/context/word-model';

/** A decision's name, and what it may depend on. */
export type Question = readonly [decision: string, features: readonly string[]];

/** The answers, the likeliest first; none for a decision that was never met. */
export type Chooser = (...question: Question) => Translation[];

/** Records the answer that a sentence gave. */
export type Teacher = (question: Question, answer: string) => void;

export const [YES, NO] = ['yes', 'no'];
const DECISIONS_REMEMBERED = 5000;

/** It reads the whole table, since a sentence asks hundreds of questions. */
export async function readChooser(table: PagedTable): Promise<Chooser> {
  const index = await table.index();
  const pages = await Promise.all(index.firstWords.map((_, number) => table.page(number)));
  const modelOf = remembered((decision) => {
    const own = pagesStarting(index, biasKey(decision)).map((number) => pages[number]);
    return modelIn(own, decision);
  }, DECISIONS_REMEMBERED);
  return (decision, features) => {
    const model = modelOf(decision);
    return model
      .chances(features)
      .map((p, i) => ({ word: model.labels[i], p }))
      .sort((a, b) => b.p - a.p);
  };
}

/** The chance of a yes, by the first of some questions that was ever met. */
export function chanceOf(
  choose: Chooser,
  questions: readonly Question[],
  otherwise: number,
): number {
  for (const question of questions) {
    const answers = choose(...question);
    if (answers.length) return answers.find(({ word }) => word === YES)?.p ?? 0;
  }
  return otherwise;
}
