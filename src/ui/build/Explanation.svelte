<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { Cancelled } from '../../../workers/client.svelte';
  import { parseRecipe } from '../../algebra/recipe/parse';
  import { toSteps } from '../../algebra/recipe/steps';
  import { toFailure } from '../../engine/failure';
  import type { RecipeRecord } from '../../item/item';
  import { bindingsOf } from '../../engine/building/bindings';
  import type { StoredItem } from '../../store/records';
  import { Job } from '../state/jobs.svelte';
  import { library } from '../state/library.svelte';
  import { catalogueOf, type Listed } from './catalogue';
  import { OPERATIONS } from './operations';
  import WordTrace from './WordTrace.svelte';

  const { item, recipe, word }: { item: StoredItem; recipe: RecipeRecord; word: string } = $props();
  const bindings = $derived(bindingsOf(item, library.items));
  const catalogue = $derived(catalogueOf(library.items, bindings));
  const listedAs = (name: string): Listed | undefined =>
    catalogue.find((each) => each.name === name);
  const gone = $derived(recipe.inputs.filter(({ name }) => !listedAs(name)));
  const changed = $derived(recipe.inputs.filter(({ name, hash }) => listedAs(name)?.hash !== hash));

  const job = new Job();
  onDestroy(() => job.stop());
  const steps = untrack(async () => {
    if (gone.length) return [];
    const form = toSteps(parseRecipe(recipe.text));
    const titles = [
      listedAs(form.start)?.title,
      ...form.steps.map(({ operation }) => OPERATIONS[operation].title),
    ];
    const traces = await job
      .run('Following the word', (worker) =>
        worker.call('explainWord', word, recipe.text, bindings),
      )
      .finally(() => job.stop());
    return traces.map((trace, i) => ({ trace, title: titles[i] }));
  });
</script>

{#each gone as { name } (name)}
  <p class="advice">
    The recipe used “{name}”, which is no longer in the library, so its steps can’t be shown.
  </p>
{:else}
  {#each changed as { name } (name)}
    <p class="advice">
      “{listedAs(name)?.itemName}” has changed since this was built. These steps show what it gives
      now.
    </p>
  {/each}
  {#await steps}
    <p class="note">Working it out…</p>
  {:then shown}
    <ol class="stack" aria-label="The recipe’s steps">
      {#each shown as { trace, title }, i (i)}
        <li>
          <h3 class="label">{title}</h3>
          <WordTrace {trace} />
        </li>
      {/each}
    </ol>
  {:catch error}
    {#if error instanceof Cancelled}<p class="note">
        Close this and open it again to see the steps.
      </p>{:else}<p class="problem" role="alert">{toFailure(error).message}</p>{/if}
  {/await}
{/each}

<style>
  li {
    padding: 0.75rem;
    border-radius: var(--radius);
    background: var(--paper);
  }
</style>
