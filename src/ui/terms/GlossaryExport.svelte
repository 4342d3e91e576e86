<script lang="ts">
  import { EXPORT_FORMATS } from '../../formats/export-formats';
  import { languagesOfSide } from '../../item/item';
  import type { StoredItem } from '../../store/records';
  import type { GlossaryFormat } from '../../terminology/glossary';
  import { exportName } from '../../text/file-name';
  import { counted } from '../../text/numbers';
  import { lookupHref } from '../state/view';
  import { download } from '../shared/download';
  import { runJob } from '../state/jobs.svelte';
  import { library, sweep } from '../state/library.svelte';
  import { notices, reportFailure } from '../state/notices.svelte';
  import { keep, kept } from '../state/router.svelte';
  import type { Desk } from './desk.svelte';

  const OFFERED: readonly GlossaryFormat[] = ['omegat', 'tbx', 'xlsx', 'csv'];
  const formats = OFFERED.flatMap((id) =>
    EXPORT_FORMATS.filter((each) => each.id === id).map((each) => ({ ...each, id })),
  );

  const { item, desk }: { item: StoredItem; desk: Desk } = $props();
  const languages = $derived(languagesOfSide(item.languages, desk.direction.side));
  const entries = $derived(desk.withStatus('accepted').map(({ review }) => review));
  const format = $derived(
    formats.find(({ id }) => id === kept<string>('format', '')) ?? formats[0],
  );

  function exportFile(): void {
    const name = exportName(`${item.about.name} glossary`, languages, format.extensions[0]);
    runJob('Exporting', (worker) =>
      worker.call('exportGlossary', format.id, entries, languages),
    ).then((blob) => download(blob, name), reportFailure);
  }

  async function save(): Promise<void> {
    const only = await runJob('Saving', (worker) =>
      worker.call('saveGlossary', desk.direction, entries),
    );
    await library.refresh();
    sweep();
    notices.show({
      text: `Saved ${counted(entries.length, 'term')} as “${library.items.find(({ id }) => id === only)?.about.name}”.`,
      link: { label: 'Look up', href: lookupHref('', { ...languages, only }) },
    });
  }
</script>

<section class="stack advice" aria-label="Glossary">
  <label class="field">
    Export {counted(entries.length, 'accepted term')} as
    <select bind:value={() => format, ({ id }) => keep('format', id)}>
      {#each formats as each (each.id)}<option value={each}>
          {each.label} (.{each.extensions[0]})
        </option>{/each}
    </select>
  </label>
  <p class="note">memoQ and Trados take TBX or CSV.</p>
  <div class="row">
    <button class="primary" onclick={exportFile}>Export</button>
    <button onclick={() => save().catch(reportFailure)}>Save as a dictionary</button>
  </div>
</section>
