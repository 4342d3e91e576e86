<script lang="ts">
  import type { FormGrid } from '../../language/form-grid';
  import type { LanguageTag } from '../../ptd/languages';
  import Word from '../shared/Word.svelte';

  const { grids, language }: { grids: readonly FormGrid[]; language: LanguageTag } = $props();
</script>

<div class="grids">
  {#each grids as { title, columns, rows } (title)}
    {const namesRows = $derived(rows.some(({ name }) => name))}
    <table>
      {#if title}<caption class="label">{title}</caption>{/if}
      {#if columns.some(Boolean)}
        <thead>
          <tr>
            {#if namesRows}<td></td>{/if}
            {#each columns as column (column)}<th scope="col">{column || 'plain'}</th>{/each}
          </tr>
        </thead>
      {/if}
      <tbody>
        {#each rows as { name, cells } (name)}
          <tr>
            {#if namesRows}<th scope="row">{name.replace(' person', '') || 'plain'}</th>{/if}
            {#each cells as cell, i (i)}<td><Word word={cell} {language} /></td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</div>

<style>
  .grids {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    align-items: start;
    gap: 0.75rem 1.5rem;
    margin-block: 0.5rem 0.75rem;
  }

  table {
    border-collapse: collapse;
  }

  caption,
  th {
    text-align: start;
  }

  th {
    color: var(--soft-ink);
    font-size: 0.8125rem;
    font-weight: normal;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.15rem 0.6rem 0.15rem 0;
  }

  td {
    font-family: var(--serif);
  }

  tbody tr {
    border-top: 1px solid var(--rule);
  }
</style>
