<script lang="ts">
  import type { Languages } from '../../ptd/languages';
  import type { Grid } from '../../terminology/term';
  import Word from '../shared/Word.svelte';

  const { grid, languages }: { grid: Grid; languages: Languages } = $props();
  const [sources, targets] = $derived(grid.words);
</script>

<figure>
  <table aria-label="Word links">
    <thead>
      <tr>
        <td></td>
        {#each targets as word, j (j)}<th scope="col">
            <Word {word} language={languages.to} />
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each sources as word, i (i)}
        <tr>
          <th scope="row"><Word {word} language={languages.from} /></th>
          {#each targets.keys() as j (j)}
            {const isLinked = $derived(grid.links.some((link) => link[0] === i && link[1] === j))}
            <td class={{ linked: isLinked }}>{isLinked ? '●' : ''}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <figcaption class="note">
    {[
      grid.pattern ? `Found by the pattern “${grid.pattern.replaceAll('_', ' ')}”` : 'Linked words',
      ...grid.conclusions,
    ].join(' · ')}
  </figcaption>
</figure>

<style>
  table {
    border-collapse: collapse;
    font-size: 0.8125rem;
  }

  th {
    padding: 0.15rem 0.5rem;
    color: var(--soft-ink);
    font-weight: normal;
  }

  tbody th {
    padding-left: 0;
    text-align: end;
  }

  tbody td {
    border: 1px solid var(--rule);
    text-align: center;
  }

  .linked {
    background: var(--wash);
    color: var(--accent);
  }

  figcaption {
    margin-top: 0.25rem;
    font-size: 0.75rem;
  }
</style>
