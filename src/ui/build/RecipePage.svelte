<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import LeftDrafts from '../shared/LeftDrafts.svelte';
  import AddStep from './AddStep.svelte';
  import { benchDraft, isUnsavedWork } from './bench-draft';
  import DictionarySelect from './DictionarySelect.svelte';
  import type { Opening } from './opening-draft';
  import RecipeText from './RecipeText.svelte';
  import SaveSection from './SaveSection.svelte';
  import StartButtons from './StartButtons.svelte';
  import StepCard from './StepCard.svelte';
  import StepResult from './StepResult.svelte';
  import { Workbench } from './workbench.svelte';

  const opening: Opening = $props();
  const bench = untrack(() => {
    const { draft, asked } = opening;
    const opened = new Workbench(draft);
    if (asked)
      opened.replace(
        asked.text,
        asked,
        isUnsavedWork(draft) ? 'This replaced your unsaved steps.' : undefined,
      );
    else opened.setText(draft.text);
    return opened;
  });
  onDestroy(() => bench.close());

  const runKey = $derived(JSON.stringify([bench.draft.text, bench.inputs]));
  $effect(() => {
    if (runKey) untrack(() => bench.run());
  });
</script>

<LeftDrafts draft={benchDraft} />

{#if bench.rebuilt}
  <div class="advice row apart">
    <p>You are changing “<bdi>{bench.rebuilt.about.name}</bdi>”.</p>
    <button onclick={() => bench.note({ rebuilds: null, name: null })}>Leave it as it is</button>
  </div>
{/if}

<StartButtons {bench} />

<label class="field follow">
  Follow a word through the steps
  <input
    bind:value={() => bench.draft.word, (word) => (bench.note({ word }), bench.follow())}
    placeholder={bench.traces[0]?.word}
    dir="auto"
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
  />
</label>

{#each bench.missing as name (name)}
  <div class="problem stack">
    <p>The recipe uses “{name}”, which is not in the library.</p>
    <DictionarySelect
      label="Use this in its place"
      value=""
      choices={bench.catalogue}
      onchange={(chosen) => {
        const bindings = bench.catalogue
          .filter((listed) => listed.name === chosen)
          .map((listed) => ({ ...listed, name }));
        bench.setText(bench.draft.text, { bindings });
      }}
    />
  </div>
{/each}

<ol class="stack">
  <li class="card">
    <div class="stack">
      <DictionarySelect
        label="Start from"
        value={bench.form.start}
        choices={bench.catalogue}
        onchange={(start) => bench.setForm({ start })}
      />
    </div>
    <StepResult {bench} index={0} />
  </li>
  {#each bench.stepIds as id, index (id)}
    <li class="card">
      <StepCard {bench} {index} />
      <StepResult {bench} index={index + 1} />
    </li>
  {/each}
</ol>

<div class="stack loose rest">
  <AddStep {bench} />
  <RecipeText {bench} />
  <SaveSection {bench} />
</div>

<style>
  :global(html:has(.follow)) {
    scroll-padding-top: 6rem;
  }

  .follow {
    position: sticky;
    top: 0;
    z-index: 1;
    padding-block: 0.4rem;
    background: var(--paper);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem 2rem;
  }

  @media (min-width: 960px) {
    li {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    }

    .rest {
      max-width: 44rem;
    }
  }
</style>
