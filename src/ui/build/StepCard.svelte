<script lang="ts">
  import chevronDownIcon from 'lucide-static/icons/chevron-down.svg?raw';
  import chevronUpIcon from 'lucide-static/icons/chevron-up.svg?raw';
  import closeIcon from 'lucide-static/icons/x.svg?raw';
  import { tick } from 'svelte';
  import type { Options } from '../../algebra/recipe/expression';
  import type { Step } from '../../algebra/recipe/steps';
  import BestField from './BestField.svelte';
  import FilterFields from './FilterFields.svelte';
  import NumberField from './NumberField.svelte';
  import { OPERATIONS } from './operations';
  import OtherInputs from './OtherInputs.svelte';
  import type { Workbench } from './workbench.svelte';
  import Icon from '../shared/Icon.svelte';

  const { bench, index }: { bench: Workbench; index: number } = $props();
  const { steps } = $derived(bench.form);
  const step = $derived(steps[index]);
  const { title, explanation } = $derived(OPERATIONS[step.operation]);

  const change = (changed: Partial<Step>): void => bench.changeStep(index, changed);
  const setOptions = (options: Options): void =>
    change({ options: { ...step.options, ...options } });

  /** A card that moves loses the focus. */
  async function move(to: number, button: HTMLElement): Promise<void> {
    bench.moveStep(index, to);
    await tick();
    button.focus({ preventScroll: true });
  }
</script>

{#snippet flag(name: 'pooled' | 'keep_first', label: string, off: string, on: string)}
  <label class="field">
    {label}
    <select
      bind:value={
        () => step.options[name] ?? false, (chosen) => setOptions({ [name]: chosen || undefined })
      }
    >
      <option value={false}>{off}</option>
      <option value={true}>{on}</option>
    </select>
  </label>
{/snippet}

<div class="stack">
  <div class="heading">
    <h2>{index + 1}. {title}</h2>
    {#if steps.length > 1}
      <button
        class="icon"
        aria-label="Move step {index + 1} up"
        disabled={index === 0}
        onclick={(event) => move(index - 1, event.currentTarget)}
      >
        <Icon svg={chevronUpIcon} />
      </button>
      <button
        class="icon"
        aria-label="Move step {index + 1} down"
        disabled={index === steps.length - 1}
        onclick={(event) => move(index + 1, event.currentTarget)}
      >
        <Icon svg={chevronDownIcon} />
      </button>
    {/if}
    <button
      class="icon"
      aria-label="Remove step {index + 1}"
      onclick={({ detail }) => detail > 1 || bench.removeStep(index)}
    >
      <Icon svg={closeIcon} />
    </button>
  </div>
  <p class="note">{explanation}</p>

  {#if step.operation === 'filter'}<FilterFields {bench} {index} {step} onchange={change} />{/if}
  <OtherInputs {bench} {index} {step} onchange={(others) => change({ others })} />

  {#if step.operation === 'union'}
    {@render flag(
      'pooled',
      'For each word, trust more the one where it is',
      'More typical',
      'More frequent (pooled)',
    )}
  {:else if step.operation === 'intersect'}
    {@render flag(
      'keep_first',
      'Probabilities',
      'The lowest of them',
      'As they are so far (keep first)',
    )}
  {:else if step.operation === 'compose'}
    <div class="fields">
      <NumberField
        {bench}
        key="prob {index}"
        label="Least probability, %"
        placeholder="any"
        isPercent
        value={step.options.prob ?? null}
        onchange={(prob) => setOptions({ prob: prob ?? undefined })}
      />
      <BestField
        {bench}
        {index}
        top={step.options.top ?? null}
        onchange={(top) => setOptions({ top: top ?? undefined })}
      />
    </div>
  {/if}
</div>

<style>
  .heading {
    display: flex;
    align-items: center;
    margin: -0.5rem -0.6rem -0.6rem 0;
  }

  h2 {
    flex: 1;
    padding-block: 0.4rem;
    font-size: 1.0625rem;
    overflow-wrap: break-word;
  }
</style>
