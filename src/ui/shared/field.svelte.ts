import { tick, untrack } from 'svelte';

type Value = string | number | null;

/** A field's own text, and the value that it left behind it. */
export interface Typed {
  readonly typed: string;
  readonly over: Value;
}

/** Keeps a field's wrong text for it, so that the text outlasts the field. */
export interface Keeper {
  typed(): Typed | undefined;
  keep(typed: Typed | undefined): void;
  /** Called while the wrong text is on screen. Returns what takes the mark off again. */
  markWrong(): () => void;
}

interface Options<V extends Value> {
  value(): V;
  show?(value: V): string;
  /** Called at every key, so that leaving in any way loses nothing. `before` is the value when typing began. */
  take(text: string, before: V): unknown;
  isWrong?(text: string): boolean;
  keeper?(): Keeper | undefined;
}

/**
 * A text field over a value that is saved as it is typed, perhaps tidied. The field shows what was
 * typed until it is left, or something else changes the value. Wrong text stays when it is left.
 */
export class Field<V extends Value> {
  private own = $state.raw<Typed>();
  /** How many keys are still being saved. */
  private saving = $state(0);
  private before?: { value: V };
  private isLeft = false;

  private readonly standing = $derived.by(() => {
    const held = this.options.keeper?.()?.typed() ?? this.own;
    return this.saving > 0 || held?.over === this.options.value() ? held : undefined;
  });
  readonly isWrong = $derived.by(() =>
    Boolean(this.standing && this.options.isWrong?.(this.standing.typed)),
  );

  constructor(private readonly options: Options<V>) {
    $effect(() => {
      const [keeper, isWrong] = [options.keeper?.(), this.isWrong];
      if (!this.standing) untrack(() => this.hold(undefined));
      if (isWrong) return untrack(() => keeper?.markWrong());
    });
  }

  get text(): string {
    const { value, show = String } = this.options;
    return this.standing?.typed ?? show(value());
  }

  set text(typed: string) {
    const { value, take } = this.options;
    if (!this.standing || !this.before) this.before = { value: value() };
    this.isLeft = false;
    this.hold(undefined);
    const saved = take(typed, this.before.value);
    this.hold({ typed, over: value() });
    void this.waitFor(saved);
  }

  /** Tells whether the edit is over. Going to another window blurs a field too, but the edit goes on afterwards. */
  readonly onblur = ({ currentTarget }: Event): boolean => {
    this.isLeft = document.activeElement !== currentTarget;
    // A field that is being removed loses the focus while the screen is drawn.
    queueMicrotask(() => this.settle());
    return this.isLeft;
  };

  /** The value has followed once it is saved and the screen is drawn. */
  private async waitFor(saved: unknown): Promise<void> {
    this.saving++;
    await Promise.resolve(saved).catch(reportError);
    await tick();
    const [{ standing }, over] = [this, this.options.value()];
    if (standing && standing.over !== over) this.hold({ ...standing, over });
    this.saving--;
    this.settle();
  }

  private settle(): void {
    if (this.isLeft && !this.saving && this.own && !this.options.isWrong?.(this.own.typed))
      this.own = undefined;
  }

  private hold(typed: Typed | undefined): void {
    const keeper = this.options.keeper?.();
    const isKept = keeper && typed && this.options.isWrong?.(typed.typed);
    this.own = isKept ? undefined : typed;
    if (isKept || keeper?.typed()) keeper.keep(isKept ? typed : undefined);
  }
}
