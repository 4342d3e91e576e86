<script lang="ts">
  import { untrack } from 'svelte';
  import type { Comparison } from '../../algebra/compare';
  import type { Entry } from '../../ptd/dictionary';
  import { languagesFit } from '../../ptd/languages';
  import type { Direction } from '../../store/records';
  import { counted, formatCount, formatPercent } from '../../text/numbers';
  import Figures from '../shared/Figures.svelte';
  import Word from '../shared/Word.svelte';
  import { Job } from '../state/jobs.svelte';
  import { library } from '../state/library.svelte';
  import { reportFailure } from '../state/notices.svelte';
  import { href, replace, route } from '../state/router.svelte';
  import { catalogueOf, keyOf, type Listed } from './catalogue';
  import DictionarySelect from './DictionarySelect.svelte';
  import { visit } from './visit.svelte';

  const catalogue = $derived(catalogueOf(library.items, []));
  const named = (name: string): Listed => catalogue.find((each) => each.name === name) ?? first;
  /** Gold lists seldom have counts. */
  const lacksCounts = ({ itemId, side }: Direction): boolean =>
    library.items.find(({ id }) => id === itemId)?.directions[side].statistics.tokens === null;
  const rivalsOf = (one: Listed): Listed[] =>
    catalogue.filter((other) => other.itemId !== one.itemId && languagesFit(one, other));
  const first: Listed = $derived(
    catalogue.find((each) => keyOf(each) === route.param('first')) ??
      catalogue.find((each) => !lacksCounts(each) && rivalsOf(each).length) ??
      catalogue[0],
  );
  const rivals = $derived(rivalsOf(first));
  const second = $derived(
    rivals.find((each) => keyOf(each) === route.param('second')) ?? rivals.at(0),
  );
  const isGold = $derived(
    route.param('gold')
      ? route.param('gold') === 'yes'
      : second !== undefined && lacksCounts(second),
  );
  let comparison = $state.raw<Comparison | null>(null);
  /** The choices whose comparison failed or was cancelled. It waits to be asked for again. */
  let stopped = $state<string | null>(null);
  const pair = $derived(`${keyOf(first)} ${second && keyOf(second)}`);

  /** The choices live in the address, so they outlast Back and a restart. */
  function choose(a: Listed, b?: Listed, gold: string | null = null): void {
    replace(href('build/compare', { first: keyOf(a), second: b && keyOf(b), gold }));
  }

  /** A second that the user did not choose was only the best guess for the former first. */
  function chooseFirst(chosen: Listed): void {
    choose(chosen, route.param('second') ? second : undefined, route.param('gold'));
  }

  $effect(() => {
    visit.compared = Object.fromEntries(
      ['first', 'second', 'gold'].map((name) => [name, route.param(name)]),
    );
  });

  $effect(() => {
    const [a, b, asked] = [first, second, pair];
    comparison = null;
    if (!b || stopped === asked) return;
    const job = new Job();
    let isLeft = false;
    untrack(() => job.run('Comparing', (worker) => worker.call('compareDirections', a, b)))
      .then(
        (result) => (comparison = result),
        (error: unknown) => {
          if (!isLeft) stopped = asked;
          reportFailure(error);
        },
      )
      .finally(() => job.stop());
    return () => ((isLeft = true), job.stop());
  });
</script>

{#snippet translations(entry: Entry)}
  <td>
    {#each entry.translations as { word, p } (word)}<div>
        <Word {word} language={first.to} /> <span class="note figure">{formatPercent(p)}</span>
      </div>{/each}
  </td>
{/snippet}

<div class="choices">
  <DictionarySelect
    label="First"
    value={first.name}
    choices={catalogue}
    onchange={(name) => chooseFirst(named(name))}
  />
  {#if second}<DictionarySelect
      label="Second"
      value={second.name}
      choices={rivals}
      onchange={(name) => choose(first, named(name))}
    />{/if}
</div>

{#if !second}
  <p class="advice">
    No other dictionary has these languages. <a href={href('library')}>
      Add one, or a gold list, in the Library.
    </a>
  </p>
{:else}
  <div class="row apart">
    <label class="check">
      <input
        type="checkbox"
        checked={isGold}
        onchange={() => choose(first, second, isGold ? 'no' : 'yes')}
      /> The second is a gold list of right answers
    </label>
    <button class="quiet" onclick={() => choose(second, first)}> Swap the two </button>
  </div>
{/if}

{#if stopped === pair}
  <div class="row"><button onclick={() => (stopped = null)}>Compare them</button></div>
{:else if comparison && second}
  {const { distance, overlap, agreement, words, gold, goldWords, mostDifferent } =
    $derived(comparison)}
  <div class="stack loose">
    {#if isGold}
      <section class="stack">
        <h2>Against the gold list <bdi>{second.itemName}</bdi></h2>
        <Figures
          figures={[
            ['Gold words found (coverage)', formatPercent(gold.coverage)],
            ['Best translation right (precision at 1)', formatPercent(gold.precisionAt1)],
            ['One of the best five right (precision at 5)', formatPercent(gold.precisionAt5)],
          ]}
        />
        <p class="note">
          Of all {formatCount(goldWords)} gold words, ignoring capitals. A missing word counts as wrong,
          and translations that tie share a hit.
        </p>
      </section>
    {/if}
    <section class="stack">
      <h2>Side by side</h2>
      <Figures
        figures={[
          ['Distance, from 0 (the same) to 1', distance.toFixed(3)],
          ['Words in both (overlap)', formatPercent(overlap)],
          [
            'Same best translation (agreement)',
            agreement === null ? 'none shared' : formatPercent(agreement),
          ],
        ]}
      />
      <p class="note">
        {counted(words.shared, 'word')} in both, {formatCount(words.first - words.shared)} only in the
        first and
        {formatCount(words.second - words.shared)} only in the second.
      </p>
    </section>
    {#if mostDifferent.length}
      <section class="stack">
        <h2>The words that differ most</h2>
        <p class="note">Shared words, by how much each adds to the distance.</p>
        <table>
          <thead>
            <tr>
              <th>Word</th><th><bdi>{first.itemName}</bdi></th><th><bdi>{second.itemName}</bdi></th>
            </tr>
          </thead>
          <tbody>
            {#each mostDifferent as row (row.first.word)}
              <tr>
                <th scope="row"><Word word={row.first.word} language={first.from} /></th>
                {@render translations(row.first)}
                {@render translations(row.second)}
              </tr>
            {/each}
          </tbody>
        </table>
      </section>
    {/if}
  </div>
{/if}

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: 0.75rem;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.4rem 0.5rem 0.4rem 0;
    border-bottom: 1px solid var(--rule);
    text-align: start;
    vertical-align: top;
  }

  thead th:first-child {
    width: 24%;
  }

  @media (max-width: 520px) {
    tr {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }

    thead th:first-child {
      position: absolute;
      clip-path: inset(50%);
    }

    tbody th {
      grid-column: 1 / -1;
      padding-bottom: 0;
      border: 0;
    }
  }

  tbody th {
    font-family: var(--serif);
  }
</style>
