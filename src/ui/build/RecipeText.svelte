<script lang="ts">
  import { parseRecipe } from '../../algebra/recipe/parse';
  import { readRecipeComments, withoutHeader } from '../../algebra/recipe/recipe-file';
  import { OPERATION_NAMES, SIGNATURES } from '../../algebra/recipe/signatures';
  import FilePicker from '../shared/FilePicker.svelte';
  import { reportFailure } from '../state/notices.svelte';
  import ParsedField from './ParsedField.svelte';
  import type { Workbench } from './workbench.svelte';

  const { bench }: { bench: Workbench } = $props();
  let field = $state<HTMLTextAreaElement>();

  function insert(text: string): void {
    if (!field) return;
    field.setRangeText(text, field.selectionStart, field.selectionEnd, 'end');
    field.focus();
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }

  /** An exported recipe knows its inputs by their hashes. One that is not here is asked for, never guessed by name. */
  async function open(file: Blob): Promise<void> {
    const content = await file.text();
    const bindings = [...readRecipeComments(content).hashes].map(([name, hash]) => ({
      ...(bench.catalogue.find((listed) => listed.hash === hash) ?? { itemId: '', side: 0 }),
      name,
    }));
    bench.replace(withoutHeader(content), { bindings }, 'The file replaced your steps.');
  }
</script>

<section class="stack">
  <ParsedField
    {bench}
    key="recipe"
    parse={parseRecipe}
    label="The same steps as a recipe"
    text={bench.draft.text}
    oninput={(text) => bench.setText(text)}
    bind:element={field}
  />
  <ul class="note" aria-label="What the names mean">
    {#each bench.inputs as { name, title } (name)}
      <li><span class="code">{name}</span> is <bdi>{title}</bdi></li>
    {/each}
  </ul>
  <div class="row">
    {#each OPERATION_NAMES as name (name)}
      {const symbol = $derived(SIGNATURES[name].operator?.symbol)}
      {#if symbol}<button
          class="code"
          title={name}
          aria-label="Insert {name}"
          onclick={() => insert(` ${symbol} `)}
        >
          {symbol}
        </button>{/if}
    {/each}
    <FilePicker class="quiet" onpick={([{ blob }]) => open(blob).catch(reportFailure)}>
      Open a recipe file
    </FilePicker>
  </div>
  <details>
    <summary>Names you can use</summary>
    <ul>
      {#each bench.catalogue as { name, title } (name)}
        <li>
          <button class="quiet code" onclick={() => insert(name)}>{name}</button>
          <span class="note">{title}</span>
        </li>
      {/each}
    </ul>
  </details>
</section>

<style>
  details {
    margin-top: -0.5rem;
  }
</style>
