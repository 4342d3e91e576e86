<script lang="ts">
  import type { FilterRules } from '../../algebra/filter';
  import BestField from './BestField.svelte';
  import NumberField from './NumberField.svelte';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    bench: Workbench;
    index: number;
    rules: FilterRules;
    onchange: (rules: FilterRules) => void;
  }

  const { bench, index, rules, onchange }: Props = $props();
  const KINDS = [
    ['numbers', 'Drop numbers'],
    ['symbols', 'Drop symbols'],
    ['none', 'Drop “left untranslated”'],
  ] as const;
</script>

<div class="fields">
  <NumberField
    {bench}
    key="occs {index}"
    label="Least count"
    placeholder="any"
    value={rules.occs}
    onchange={(occs) => onchange({ ...rules, occs: occs ?? 0 })}
  />
  <NumberField
    {bench}
    key="prob {index}"
    label="Least probability, %"
    placeholder="any"
    isPercent
    value={rules.prob}
    onchange={(prob) => onchange({ ...rules, prob: prob ?? 0 })}
  />
  <BestField {bench} {index} top={rules.top} onchange={(top) => onchange({ ...rules, top })} />
</div>
<div class="row kinds">
  {#each KINDS as [kind, label] (kind)}
    <label class="check">
      <input
        type="checkbox"
        checked={!rules[kind]}
        onchange={(event) => onchange({ ...rules, [kind]: !event.currentTarget.checked })}
      />
      {label}
    </label>
  {/each}
</div>

<style>
  .kinds {
    gap: 0 1.25rem;
  }
</style>
