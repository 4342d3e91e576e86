import { wordTable } from './word-table';

/** Numbers strings in the order that they first come. Giving the same string object again is what is quick. */
export class Numbering {
  readonly list: string[] = [];
  private readonly ids = wordTable<number>();

  idOf(name: string): number {
    return (this.ids[name] ??= this.list.push(name) - 1);
  }
}
