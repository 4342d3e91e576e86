<script lang="ts">
  import { formatCount } from '../../text/numbers';
  import Bar from '../shared/Bar.svelte';

  interface Props {
    title: string;
    caption: string;
    rows: readonly (readonly [label: string, size: number])[];
  }

  const { title, caption, rows }: Props = $props();
  const largest = $derived(Math.max(1, ...rows.map(([, size]) => size)));
</script>

<figure class="card">
  <figcaption>
    <h3>{title}</h3>
    <p class="note">{caption}</p>
  </figcaption>
  <table>
    <tbody>
      {#each rows as [label, size] (label)}
        <tr>
          <th scope="row" class="note figure">{label}</th>
          <td class="bar"><Bar share={size / largest} isFaint={size === 0} /></td>
          <td class="note figure">{formatCount(size)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</figure>

<style>
  table {
    width: 100%;
    margin-top: 0.5rem;
    border-collapse: collapse;
  }

  th,
  td {
    font-weight: 400;
    text-align: end;
  }

  .bar {
    width: 100%;
    padding-inline: 0.6rem;
  }
</style>
