<script lang="ts">
  import type { Listed } from './catalogue';

  interface Props {
    label: string;
    value: string;
    choices: readonly Listed[];
    /** Choices that are not dictionaries, as value and label. */
    extras?: readonly (readonly [string, string])[];
    onchange: (value: string) => void;
  }

  /** In characters, in a phone's menu. */
  const FITS = 34;

  const { label, value, choices, extras = [], onchange }: Props = $props();
  const options = $derived([
    ...choices.map(({ name, title }) => [name, title] as const),
    ...extras,
  ]);
  const chosen = $derived(choices.find(({ name }) => name === value));
</script>

<div>
  <label class="field">
    {label}
    <select {value} onchange={(event) => onchange(event.currentTarget.value)}>
      {#if !options.some(([each]) => each === value)}<option {value} disabled>
          {value ? `${value} (doesn’t fit here)` : 'Choose…'}
        </option>{/if}
      {#each options as [each, title] (each)}<option value={each}>{title}</option>{/each}
    </select>
  </label>
  {#if chosen && chosen.title.length > FITS}<p class="note">{chosen.sideName}</p>{/if}
</div>

<style>
  div {
    container-type: inline-size;
  }

  p {
    margin: 0.2rem 0.75rem 0;
  }

  /* A narrow menu cuts off the end of its text, where the languages are. */
  @container (min-width: 28rem) {
    p {
      display: none;
    }
  }
</style>
