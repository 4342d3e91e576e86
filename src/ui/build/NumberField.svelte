<script lang="ts">
  import { parseDecimal } from '../../io/decimal';

  interface Props {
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
    label,
    value,
    onchange,
    placeholder,
    isPercent = false,
    isWhole = false,
  }: Props = $props();
  const id = $props.id();
  /** What is being typed, kept as it is until the field is left. */
  let draft = $state<string | null>(null);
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
    draft = text;
    const parsed = parse(text);
    if (parsed !== undefined) onchange(parsed);
  }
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
    onblur={() => (draft = null)}
  />
  {#if isWrong}<span class="danger" role="alert">
      {isPercent ? 'From 0 to 100' : isWhole ? 'A whole number from 1' : 'A number from 0'}
    </span>{/if}
</div>
