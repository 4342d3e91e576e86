/** Glosses any amount of text or CoNLL-U, as its lines come. */
import { hasModel, type Modelled } from '../../item/models';
import { canParse } from '../../language/pack/shipped';
import { joinSentences, textParser } from '../../language/parse-text';
import { parseConllu, type Word } from '../../language/trees/conllu';
import { InputError, locate } from '../../ptd/errors';
import { formatCount } from '../../text/numbers';
import { tokensToTranslate } from '../../translate/analysis/tokens';
import { GLOSS, runnerOf } from '../../translate/scenario';
import { newSentence, type Direction } from '../../translate/sentence';
import { glossOf } from '../../translate/show';
import { TRANSLATOR_PARTS, type Glossed } from '../../translate/transfer/translator';
import type { TransferredNode } from '../../translate/transfer/trees/transfer';
import { directionOf, treeTransferrer } from './direction';
import type { Recognised } from './recognise-lines';
import type { OpenSide } from '../items/open-item';
import { sourceOf, type ItemSource } from '../items/sources';
import type { Assembly } from './translators';

export interface GlossedSentence {
  readonly words: readonly Glossed[];
  /** For a tree, whose `words` are its lemmas. */
  readonly nodes?: readonly TransferredNode[];
}

/** An item that was learned from trees takes plain text too, where a pack can parse it. */
export function modelsFor(item: Modelled, input: Recognised['input']): Recognised['input'] {
  return hasModel(item, 'tree-context') && canParse(item.languages.from) ? 'trees' : input;
}

const MOST_TOKENS = 2000;

export function glosser(direction: Direction): (text: string) => Promise<Glossed[]> {
  const run = runnerOf(GLOSS, direction);
  return async (text) => {
    if (
      text.length > MOST_TOKENS &&
      tokensToTranslate(text, direction.tags.from).length > MOST_TOKENS
    )
      throw new InputError(`a line may have ${formatCount(MOST_TOKENS)} tokens at most`);
    return glossOf(await run(newSentence(text)), direction);
  };
}

type Glosser<Input> = (input: Input) => Promise<GlossedSentence>;

async function forTrees(source: ItemSource, assembly: Assembly): Promise<Glosser<readonly Word[]>> {
  const transfer = await treeTransferrer([source], assembly);
  return async (words) => {
    const nodes = await transfer(words);
    return { words: nodes.map(({ lemmas }) => lemmas), nodes };
  };
}

async function forText(source: ItemSource, assembly: Assembly): Promise<Glosser<string>> {
  if (modelsFor(source.item, 'text') === 'trees') {
    const [parse, transfer] = [
      await textParser(source.origin.from),
      await forTrees(source, assembly),
    ];
    return (text) => transfer(joinSentences(parse(text)));
  }
  const use = (assembly.use ?? TRANSLATOR_PARTS).filter((part) => part !== 'deep');
  const gloss = glosser(await directionOf([source], { ...assembly, use }));
  return async (text) => ({ words: await gloss(text) });
}

export async function* glossLines(
  { lines, input }: Recognised,
  asked: OpenSide,
  assembly: Assembly,
): AsyncIterable<GlossedSentence> {
  if (input === 'trees') {
    const transfer = await forTrees(sourceOf(asked), assembly);
    for await (const { words } of parseConllu(lines)) yield await transfer(words);
    return;
  }
  const gloss = await forText(sourceOf(asked), assembly);
  let line = 0;
  for await (const sentences of lines) {
    for (const sentence of sentences) {
      line++;
      try {
        yield await gloss(sentence);
      } catch (error) {
        throw locate(error, { line });
      }
    }
  }
}
