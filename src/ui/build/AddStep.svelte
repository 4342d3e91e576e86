<script lang="ts">
  import type { OperationName } from '../../algebra/recipe/expression';
  import { newStep, OPERATIONS } from './operations';
  import type { Workbench } from './workbench.svelte';

  const { bench }: { bench: Workbench } = $props();
  let isOpen = $state(false);
  const choices = $derived(
    Object.entries(OPERATIONS).map(([operation, wording]) => ({
      ...wording,
      step: newStep(
        operation as OperationName,
        bench.languages[bench.form.steps.length],
        bench.catalogue,
        bench.names,
      ),
    })),
  );
  let opener: HTMLButtonElement;
</script>

<div class="stack">
  <div class="row">
    <button bind:this={opener} aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      Add a step
    </button>
  </div>
  {#if isOpen}
    <ul class="card">
      {#each choices.toSorted((a, b) => Number(!a.step) - Number(!b.step)) as { title, explanation, step } (title)}
        <li>
          <button
            class="quiet"
            disabled={!step}
            onclick={() => {
              if (step) bench.setForm({ steps: [...bench.form.steps, step] });
              isOpen = false;
              opener.focus();
            }}
          >
            {title}
            <span class="note">
              {step ? explanation : 'No dictionary in the library has languages that fit.'}
            </span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  ul {
    padding: 0.25rem;
  }

  li button {
    flex-direction: column;
    align-items: start;
    gap: 0;
    width: 100%;
    padding: 0.5rem 0.75rem;
    text-align: start;
  }

  span {
    font-weight: 400;
  }
</style>
