<script lang="ts">
  import { DEFAULT_RULES, type FilterRules } from '../../algebra/filter';
  import { parseCondition } from '../../algebra/recipe/parse';
  import { printCondition } from '../../algebra/recipe/print';
  import { rulesAsCondition } from '../../algebra/recipe/rules-as-condition';
  import type { Step } from '../../algebra/recipe/steps';
  import BestField from './BestField.svelte';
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

  const rules = $derived({ ...DEFAULT_RULES, ...step.options });
  const hasCounts = $derived(bench.outcome?.totals[index]?.hasCounts !== false);
  /** The rules and the condition as they were last left, so that switching to and fro loses neither. */
  let left: Pick<Step, 'options' | 'condition'> = { options: {} };

  /** The number of translations belongs to both forms. */
  function switchForm(): void {
    const { top, ...others } = step.options;
    const best = top === undefined ? {} : { top };
    if (step.condition) {
      left = { ...left, condition: step.condition };
      return onchange({ options: { ...left.options, ...best }, condition: undefined });
    }
    const isAsLeft = JSON.stringify(left.options) === JSON.stringify(others);
    const condition = (isAsLeft && left.condition) || rulesAsCondition(rules, hasCounts);
    left = { options: others };
    onchange({ options: best, condition });
  }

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
    key="condition {index}"
    parse={parseCondition}
    label="Keep a translation when"
    text={printCondition(step.condition)}
    oninput={(text) => onchange({ condition: parseCondition(text) })}
  />
  <p class="note">
    Test <code>word</code>, <code>translation</code>, <code>count</code>, <code>p</code> and
    <code>rank</code>, as in
    <code>p &gt;= 5% and not word ~ /ção$/</code>.
  </p>
  <div class="fields">
    <BestField
      {bench}
      {index}
      top={rules.top}
      onchange={(top) => onchange({ options: top === null ? {} : { top } })}
    />
  </div>
{:else}
  <RuleFields {bench} {index} {rules} onchange={setRules} />
  {#if !hasCounts}
    <p class="note">The least count is skipped for words whose counts are unknown.</p>
  {/if}
{/if}
{#if rules.top !== null}
  <p class="note">The best are counted last, and translations that tie all stay.</p>
{/if}
<div class="row">
  <button class="quiet" onclick={({ detail }) => detail > 1 || switchForm()}>
    {step.condition ? 'Use the simple rules instead' : 'Write a condition instead'}
  </button>
</div>

<style>
  .row {
    margin: -0.5rem;
  }
</style>
