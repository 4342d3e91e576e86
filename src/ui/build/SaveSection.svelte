<script lang="ts">
  import { keptText } from '../../algebra/recipe/recipe-file';
  import { arrow } from '../../ptd/languages';
  import { freeName } from '../../text/free-name';
  import Confirm from '../shared/Confirm.svelte';
  import { Field } from '../shared/field.svelte';
  import { device } from '../state/device.svelte';
  import { library } from '../state/library.svelte';
  import { notices, reportFailure } from '../state/notices.svelte';
  import { go, href, route } from '../state/router.svelte';
  import { downloadRecipe } from './download-recipe';
  import type { Workbench } from './workbench.svelte';

  const { bench }: { bench: Workbench } = $props();
  const rebuilt = $derived(bench.rebuilt);
  const taken = $derived(library.items.map(({ about }) => about.name));
  const suggested = $derived.by(() => {
    const [first] = bench.inputs;
    const [start, end] = [bench.languages[0], bench.languages[bench.form.steps.length]];
    if (arrow(start) !== arrow(end)) return `Built ${arrow(end)}`;
    const operations = new Set(bench.form.steps.map(({ operation }) => operation));
    return `${first?.itemName ?? 'Dictionary'} (${operations.has('union') ? 'merged' : operations.size === 1 && operations.has('filter') ? 'filtered' : 'built'})`;
  });
  const offered = $derived(rebuilt?.about.name ?? freeName(suggested, taken));
  const name = $derived(bench.draft.name?.trim() || offered);
  const field = new Field({
    value: () => bench.draft.name || offered,
    take: (text) => bench.note({ name: text || null }),
  });
  let overwriting = $state<Confirm>();

  function save(replaced: string | null): void {
    if (bench.isSaving) return;
    void device.askToPersist();
    const saved = !replaced && name === rebuilt?.about.name ? freeName(name, taken) : name;
    bench.save(saved, replaced).then((id) => {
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
    Name <input bind:value={field.text} onblur={field.onblur} dir="auto" maxlength="120" />
  </label>
  {#if !bench.isStale && bench.outcome?.totals.at(-1)?.words === 0}<p class="advice">
      No word is left. Loosen a step, or remove one.
    </p>{/if}
  {#if bench.faultyFields.size}<p class="advice">
      Correct the marked field above before saving.
    </p>{/if}
  <div class="row">
    {#if rebuilt}<button
        class="primary"
        disabled={!bench.canSave}
        onclick={() => overwriting?.ask()}
      >
        Rebuild “{rebuilt.about.name}”
      </button>{/if}
    <button class={{ primary: !rebuilt }} disabled={!bench.canSave} onclick={() => save(null)}>
      Save as a new dictionary
    </button>
    <button
      disabled={bench.faultyFields.size > 0}
      onclick={() =>
        downloadRecipe(
          name,
          keptText(bench.recipe, bench.draft.text),
          bench.inputs,
          bench.catalogue,
        )}
    >
      Export recipe
    </button>
  </div>
</section>

{#if rebuilt}
  <Confirm
    bind:this={overwriting}
    title="Replace “{rebuilt.about.name}”?"
    action="Replace"
    onconfirm={() => save(rebuilt.id)}
  >
    Its entries and its recipe give way to these. This can’t be undone.
  </Confirm>
{/if}
