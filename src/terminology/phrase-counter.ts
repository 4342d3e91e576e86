import { regrown } from '../ptd/grow';
import type { TaggedSide } from './tagged-pairs';

const BREAK = 0;

interface Node {
  count: number;
  next?: Map<number, Node>;
}

/** Keeps one language's content words, to tell later how often a phrase occurs, translated or not. */
export class PhraseCounter {
  private text = new Uint32Array(1024);
  private size = 0;

  add({ lemmaIds, isContent, isWord }: TaggedSide): void {
    const needed = this.size + lemmaIds.length + 1;
    if (needed > this.text.length) this.text = regrown(this.text, needed);
    lemmaIds.forEach((id, i) => {
      if (isContent[i]) this.text[this.size++] = id;
      else if (!isWord[i]) this.text[this.size++] = BREAK;
    });
    this.text[this.size++] = BREAK;
  }

  /** Each phrase is its content words' lemma ids. */
  count(phrases: readonly (readonly number[])[]): number[] {
    const root: Node = { count: 0 };
    const ends = phrases.map((phrase) =>
      phrase.reduce((node, id) => {
        const next = node.next?.get(id) ?? { count: 0 };
        (node.next ??= new Map()).set(id, next);
        return next;
      }, root),
    );
    for (let start = 0; start < this.size; start++) {
      let node = root.next?.get(this.text[start]);
      for (let i = start + 1; node; node = node.next?.get(this.text[i++])) node.count++;
    }
    return ends.map(({ count }) => count);
  }
}
