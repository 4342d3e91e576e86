<script lang="ts">
  import { DEFAULT_RULES, type FilterRules } from '../../algebra/filter';
  import { parseCondition } from '../../algebra/recipe/parse';
  import { printCondition } from '../../algebra/recipe/print';
  import type { Step } from '../../algebra/recipe/steps';
  import ParsedField from './ParsedField.svelte';
  import RuleFields from './RuleFields.svelte';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    bench: Workbench;
    index: number;
    step: Step;
    onchange: (changed: Partial<Step>) => void;
  }

  const { bench, index, step, onchange }: Props = $props();

  /** The recipe names only what differs from the defaults. */
  function setRules(rules: FilterRules): void {
    const changed = Object.entries(rules).filter(
      ([name, value]) =>
        name in DEFAULT_RULES && value !== DEFAULT_RULES[name as keyof FilterRules],
    );
    onchange({ options: Object.fromEntries(changed) });
  }
</script>

{#if step.condition}
  <ParsedField
    {bench}
    label="Keep a translation when"
    text={printCondition(step.condition)}
    oninput={(text) => onchange({ condition: parseCondition(text) })}
  />
  <p class="note">
    Test <code>word</code>, <code>translation</code>, <code>count</code>, <code>p</code> and
    <code>rank</code>, as in
    <code>p &gt;= 5% and not word ~ /ção$/</code>.
  </p>
{:else}
  <RuleFields rules={{ ...DEFAULT_RULES, ...step.options }} onchange={setRules} />
  {#if bench.outcome?.totals[index]?.hasCounts === false}
    <p class="note">The least count is skipped for words whose counts are unknown.</p>
  {/if}
{/if}
<div class="row">
  <button
    class="quiet"
    onclick={() =>
      onchange({
        options: {},
        condition: step.condition ? undefined : parseCondition('p >= 0.05 and rank <= 3'),
      })}
  >
    {step.condition ? 'Use the simple rules instead' : 'Write a condition instead'}
  </button>
</div>

<style>
  .row {
    margin: -0.5rem;
  }
</style>
