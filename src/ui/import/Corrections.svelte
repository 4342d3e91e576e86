<script lang="ts">
  import type { Understanding } from '../../engine/importing/preview';
  import { withWordsSwapped, type ReadOptions, type Role } from '../../formats/options';
  import { SEPARATORS } from '../../formats/tables/separators';
  import ColumnsTable from './ColumnsTable.svelte';
  import EncodingField from './EncodingField.svelte';

  interface Props {
    understanding: Understanding;
    needsEncoding: boolean;
    onchange: (changed: ReadOptions) => void;
  }

  const { understanding, needsEncoding, onchange }: Props = $props();
  const { format, formats, encoding, options, layout, choices, isPair } = $derived(understanding);
  const showsEncoding = $derived(needsEncoding || options.encoding !== undefined);
  /** Columns that were chosen for one way of cutting the file mean nothing for another. */
  const AFRESH = {
    columns: undefined,
    header: undefined,
    startLine: undefined,
    separator: undefined,
  };

  /** A table read backwards has the wrong probabilities, and a pair has the right ones in its other file. */
  function swap(columns: readonly Role[]): void {
    onchange(isPair ? { exchanged: !options.exchanged } : { columns: withWordsSwapped(columns) });
  }
</script>

{#if showsEncoding}<EncodingField
    encoding={options.encoding}
    onchange={(encoding) => onchange({ encoding })}
  />{/if}
{#if choices.length}
  <div class="row">
    {#each choices as { label, options } (label)}<button onclick={() => onchange(options)}>
        {label}
      </button>{/each}
  </div>
{/if}
{#if layout && !needsEncoding}<ColumnsTable
    {layout}
    startLine={options.startLine}
    {onchange}
    onswap={swap}
  />{/if}

<details>
  <summary>Read it another way</summary>
  <div class="stack">
    {#if formats.length}
      <label class="field">
        Format
        <select
          value={format ?? ''}
          onchange={(event) => onchange({ ...AFRESH, format: event.currentTarget.value })}
        >
          {#if !format}<option value="" disabled>Not recognised</option>{/if}
          {#each formats as { id, label } (id)}<option value={id}>{label}</option>{/each}
        </select>
      </label>
    {/if}
    {#if !showsEncoding}<EncodingField
        {encoding}
        onchange={(encoding) => onchange({ encoding })}
      />{/if}
    {#if layout?.separator}
      <label class="field">
        Separator
        <select
          value={layout.separator}
          onchange={(event) =>
            onchange({
              ...AFRESH,
              startLine: options.startLine,
              separator: event.currentTarget.value,
            })}
        >
          {#each Object.entries(SEPARATORS) as [separator, label] (separator)}<option
              value={separator}
            >
              {label}
            </option>{/each}
        </select>
      </label>
    {/if}
  </div>
</details>

<style>
  summary {
    padding-block: 0.5rem;
  }
</style>
