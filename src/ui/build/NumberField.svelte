<script lang="ts">
  import { untrack } from 'svelte';
  import { parseDecimal } from '../../io/decimal';
  import { visit, type Unfinished } from './visit.svelte';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    /** Told while the text is wrong. */
    bench?: Workbench;
    /** Tells it from the bench's other fields, from one visit to the next. */
    key: string;
    label: string;
    value: number | null;
    onchange: (value: number | null) => void;
    /** Shown while the field is empty. */
    placeholder: string;
    /** The value is a probability, typed as a percentage. */
    isPercent?: boolean;
    isWhole?: boolean;
  }

  const {
    bench,
    key,
    label,
    value,
    onchange,
    placeholder,
    isPercent = false,
    isWhole = false,
  }: Props = $props();
  const id = $props.id();
  /** What was typed, and the value that it left. It stands until something else changes that, or the field is left in order. */
  let typing = $state.raw<Unfinished | null>(untrack(() => visit.unfinished[key] ?? null));
  const draft = $derived(typing?.over === value ? typing.typed : null);
  /** The value when typing began. Wrong text goes back to it, so that “150” never leaves 15 behind. */
  let settled = untrack(() => value);
  const shown = $derived(
    value === null ? '' : String(isPercent ? Number((value * 100).toPrecision(12)) : value),
  );

  /** Undefined if the text is no fit value. */
  function parse(text: string): number | null | undefined {
    if (!text.trim()) return null;
    const plain = text
      .replace(/[\s%]/g, '')
      .replace(isPercent ? ',' : /[,.](?=\d{3}\b)/g, isPercent ? '.' : '');
    const typed = parseDecimal(plain);
    if (
      !(typed >= 0) ||
      (isPercent && typed > 100) ||
      (isWhole && !(Number.isInteger(typed) && typed > 0))
    )
      return undefined;
    return isPercent ? Number((typed / 100).toPrecision(12)) : typed;
  }

  const isWrong = $derived(draft !== null && parse(draft) === undefined);

  function oninput(text: string): void {
    if (draft === null) settled = value;
    const parsed = parse(text);
    onchange(parsed === undefined ? settled : parsed);
    typing = { typed: text, over: value };
  }

  $effect(() => {
    if (draft === null) typing = null;
    if (typing && isWrong) return bench?.markFaulty(key, typing);
  });
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    value={draft ?? shown}
    inputmode={isPercent ? 'decimal' : 'numeric'}
    {placeholder}
    aria-invalid={isWrong}
    oninput={(event) => oninput(event.currentTarget.value)}
    onblur={() => isWrong || (typing = null)}
  />
  {#if isWrong}<span class="danger" role="alert">
      {isPercent ? 'From 0 to 100' : isWhole ? 'A whole number from 1' : 'A number from 0'}
    </span>{/if}
</div>
