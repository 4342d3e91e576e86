<script lang="ts">
  import type { RecipeRecord } from '../../item/item';
  import { bindingsOf } from '../../engine/building/bindings';
  import type { StoredItem } from '../../store/records';
  import { catalogueOf } from '../build/catalogue';
  import { downloadRecipe } from '../build/download-recipe';
  import { library } from '../state/library.svelte';
  import { href } from '../state/router.svelte';

  const SHOWN_LENGTH = 400;

  const { item, recipe }: { item: StoredItem; recipe: RecipeRecord } = $props();
  const catalogue = $derived(catalogueOf(library.items, bindingsOf(item, library.items)));
  const shown = $derived(
    recipe.text.slice(0, SHOWN_LENGTH) + (recipe.text.length > SHOWN_LENGTH ? '…' : ''),
  );
</script>

<section class="stack">
  <h2>Recipe</h2>
  <p class="card code">{shown}</p>
  <ul class="note">
    {#each recipe.inputs as { name, hash } (name)}
      {const input = $derived(catalogue.find((each) => each.name === name))}
      <li>
        <span class="code">{name}</span>
        {#if !input}is no longer in the library{:else}is {input.title}{input.hash === hash
            ? ''
            : ', which has changed since'}{/if}
      </li>
    {/each}
  </ul>
  <div class="row">
    <a class="button" href={href('build', { recipe: item.id })}>Change and rebuild</a>
    <button onclick={() => downloadRecipe(item.about.name, recipe.text, recipe.inputs, catalogue)}>
      Export recipe
    </button>
  </div>
</section>

<style>
  p {
    white-space: pre-wrap;
  }
</style>
