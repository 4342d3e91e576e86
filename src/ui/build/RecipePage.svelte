<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Draft } from '../../store/records';
  import AddStep from './AddStep.svelte';
  import DictionarySelect from './DictionarySelect.svelte';
  import RecipeText from './RecipeText.svelte';
  import SaveSection from './SaveSection.svelte';
  import StartButtons from './StartButtons.svelte';
  import StepCard from './StepCard.svelte';
  import StepResult from './StepResult.svelte';
  import { Workbench } from './workbench.svelte';

  const opening: { draft: Draft; word: string } = $props();
  const bench = untrack(() => {
    const opened = new Workbench(opening.draft);
    opened.word = opening.word;
    opened.setText(opening.draft.text);
    return opened;
  });
  onDestroy(() => bench.close());

  const runKey = $derived(JSON.stringify([bench.draft.text, bench.inputs]));
  $effect(() => {
    if (runKey) untrack(() => bench.run());
  });
</script>

<StartButtons {bench} />

<label class="field follow">
  Follow a word through the steps
  <input
    bind:value={() => bench.word, (typed) => ((bench.word = typed), bench.follow())}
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
  {#each bench.form.steps.keys() as index (index)}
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
