<script lang="ts">
  import { printRecipe } from '../../algebra/recipe/print';
  import { arrow } from '../../ptd/languages';
  import { device } from '../state/device.svelte';
  import { journalled } from '../state/journal';
  import { library } from '../state/library.svelte';
  import { notices, reportFailure } from '../state/notices.svelte';
  import { go, href, route } from '../state/router.svelte';
  import { downloadRecipe } from './download-recipe';
  import type { Workbench } from './workbench.svelte';

  const { bench }: { bench: Workbench } = $props();
  const rebuilt = $derived(library.items.find(({ id }) => id === bench.draft.rebuilds));
  const suggested = $derived.by(() => {
    const [first] = bench.inputs;
    const [start, end] = [bench.languages[0], bench.languages[bench.form.steps.length]];
    if (arrow(start) !== arrow(end)) return `Built ${arrow(end)}`;
    const operations = new Set(bench.form.steps.map(({ operation }) => operation));
    return `${first?.itemName ?? 'Dictionary'} (${operations.has('union') ? 'merged' : operations.size === 1 && operations.has('filter') ? 'filtered' : 'built'})`;
  });
  let typed = $state<string | null>(null);
  const name = $derived(typed?.trim() || (rebuilt?.about.name ?? suggested));

  function save(replaced: string | null): void {
    void device.askToPersist();
    const saved = !replaced && name === rebuilt?.about.name ? `${name} 2` : name;
    journalled(`building “${saved}”`, () => bench.save(saved, replaced)).then((id) => {
      const page = href(`library/${id}`);
      if (route.screen === 'build') go(page);
      notices.show({
        text: `Saved “${saved}”.`,
        link: route.screen === 'build' ? undefined : { label: 'Open', href: page },
      });
    }, reportFailure);
  }
</script>

<section class="stack">
  <label class="field">
    Name <input
      bind:value={() => typed ?? name, (text) => (typed = text)}
      dir="auto"
      maxlength="120"
    />
  </label>
  {#if !bench.isStale && bench.outcome?.totals.at(-1)?.words === 0}<p class="advice">
      No word is left. Loosen a step, or remove one.
    </p>{/if}
  <div class="row">
    {#if rebuilt}<button class="primary" disabled={!bench.canSave} onclick={() => save(rebuilt.id)}>
        Rebuild “{rebuilt.about.name}”
      </button>{/if}
    <button class={{ primary: !rebuilt }} disabled={!bench.canSave} onclick={() => save(null)}>
      Save as a new dictionary
    </button>
    <button
      disabled={bench.faultyFields.size > 0}
      onclick={() => downloadRecipe(name, printRecipe(bench.recipe), bench.inputs, bench.catalogue)}
    >
      Export recipe
    </button>
  </div>
</section>
