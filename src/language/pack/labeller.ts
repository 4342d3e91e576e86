/** Names the relation of each word to its head, with the whole tree in view. */
import { agreement, distanceBand, NO_PARSER_WORD, type ParserWord } from './parser';
import { actionsOf, search, type Task, type Weights } from './search';

export const LABELLER_BEAM = 2;

/** The relations that were chosen so far, the latest first. */
interface Labelled {
  readonly position: number;
  readonly relation: number;
  readonly before?: Labelled;
}

/** Relation 0 is the root's. */
export function labellingTask(
  words: readonly ParserWord[],
  heads: readonly number[],
  relations: number,
): Task<Labelled> {
  const at = (i = -1): ParserWord => (i < 0 || i >= words.length ? NO_PARSER_WORD : words[i]);
  const families = Array.from({ length: words.length + 1 }, (): number[] => []);
  heads.forEach((head, i) => families[head + 1].push(i));
  const classSets = families.map((family) =>
    family.reduce((bits, i) => bits | (1 << ((words[i].tag >>> 0) % 31)), 0),
  );
  const tagsAt = (i: number): number =>
    (words[i].tag + Math.imul(at(heads[i]).tag, 31) + Number(i < heads[i])) | 0;
  return {
    start: { position: 0, relation: -1 },
    steps: words.length,
    actions: relations,
    allows: ({ position }, action) => (action === 0) === heads[position] < 0,
    next: (before, relation) => ({ position: before.position + 1, relation, before }),
    describeStep({ position: i }, features) {
      const own = words[i];
      const head = at(heads[i]);
      const side = +(i < heads[i]);
      const children = families[i + 1];
      const siblings = families[heads[i] + 1];
      const first = at(children[0]);
      const second = at(children[1]);
      const last = at(children.at(-1));
      const place = siblings.indexOf(i);
      const tags = tagsAt(i);
      const kinds = (own.kind + Math.imul(head.kind, 31) + side) | 0;
      features.add(tags);
      features.add(kinds);
      features.add(own.word, side);
      features.add(own.lemma, tags);
      features.add(own.word, head.kind);
      features.add(head.lemma, tags);
      features.add(head.lemma, own.kind, side);
      features.add(head.lemma, own.lemma);
      features.add(tags, distanceBand(Math.abs(i - heads[i])));
      features.add(tags, agreement(own, head));
      features.add(tags, first.marker);
      features.add(kinds, first.marker);
      features.add(tags, first.word);
      features.add(tags, first.marker, second.marker);
      features.add(tags, second.marker);
      features.add(tags, last.marker);
      features.add(own.lemma, first.marker);
      features.add(head.lemma, first.marker, own.tag);
      features.add(tags, classSets[i + 1]);
      features.add(kinds, classSets[i + 1]);
      features.add(tags, classSets[heads[i] + 1]);
      features.add(tags, at(siblings[place + 1]).kind);
      features.add(tags, at(siblings[place + 1]).marker, at(siblings[place - 1]).marker);
      features.add(tags, at(siblings[0]).marker);
      features.add(tags, at(heads[heads[i]]).tag);
      features.add(tags, at(i - 1).marker, at(i + 1).marker);
      features.add(own.word, at(i + 1).word);
      features.add(own.word, at(i - 1).word);
    },
    describe(state, features) {
      const i = state.position;
      const siblings = families[heads[i] + 1];
      let earlier = 0;
      let nearest = -1;
      for (let done = state; done.before && done.position > siblings[0]; done = done.before) {
        if (heads[done.position - 1] !== heads[i]) continue;
        earlier |= 1 << (done.relation % 31);
        if (nearest < 0) nearest = done.relation;
      }
      features.add(tagsAt(i), nearest);
      features.add(tagsAt(i), earlier, at(families[i + 1][0]).tag);
      features.add(words[i].kind, earlier, Number(i < heads[i]));
    },
  };
}

export function label(
  words: readonly ParserWord[],
  heads: readonly number[],
  relations: readonly string[],
  weights: Weights,
): string[] {
  const task = labellingTask(words, heads, relations.length);
  return actionsOf(search(task, weights, LABELLER_BEAM)).map((action) => relations[action]);
}
