<script lang="ts">
  import { parseDecimal } from '../../io/decimal';
  import { Field } from '../shared/field.svelte';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    /** Keeps wrong text. */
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

  const keeper = $derived(bench?.keeperOf(key));
  const field = new Field({
    value: () => value,
    show: (number) =>
      number === null ? '' : String(isPercent ? Number((number * 100).toPrecision(12)) : number),
    take(text, before) {
      const parsed = parse(text);
      // Wrong text goes back to the earlier value, so that “150” never leaves 15 behind.
      const taken = parsed === undefined ? before : parsed;
      if (taken !== value) onchange(taken);
    },
    isWrong: (text) => parse(text) === undefined,
    keeper: () => keeper,
  });
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    bind:value={field.text}
    inputmode={isPercent ? 'decimal' : 'numeric'}
    {placeholder}
    aria-invalid={field.isWrong}
    onblur={field.onblur}
  />
  {#if field.isWrong}<span class="danger" role="alert">
      {isPercent ? 'From 0 to 100' : isWhole ? 'A whole number from 1' : 'A number from 0'}
    </span>{/if}
</div>
