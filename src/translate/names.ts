/** Numbers strings in the order that they first come. Giving the same string object again is what is quick. */
export class Names {
  readonly list: string[] = [];
  private readonly ids = new Map<string, number>();

  idOf(name: string): number {
    let id = this.ids.get(name);
    if (id === undefined) this.ids.set(name, (id = this.list.push(name) - 1));
    return id;
  }
}
