<script lang="ts">
  import { formatBytes } from '../../text/numbers';
  import FilePicker from '../shared/FilePicker.svelte';
  import { importing } from '../import/importing.svelte';
  import { download } from '../shared/download';
  import { localDate } from '../shared/local-date';
  import OfflineStatus from '../shared/OfflineStatus.svelte';
  import { device } from '../state/device.svelte';
  import { runJob } from '../state/jobs.svelte';
  import { library } from '../state/library.svelte';
  import { notices, reportFailure } from '../state/notices.svelte';

  const bytes = $derived(library.items.reduce((sum, item) => sum + item.bytes, 0));

  function backUp(): void {
    const name = `pocket-ptd-backup-${localDate(Date.now())}.zip`;
    runJob('Making the backup', (worker) => worker.call('exportBackup')).then(
      ({ blob, damaged }) => {
        download(blob, name);
        if (damaged.length)
          notices.show({
            text: `The backup leaves out what cannot be read: ${damaged.join(', ')}.`,
            isProblem: true,
          });
      },
      reportFailure,
    );
  }

  async function askToPersist(): Promise<void> {
    await device.askToPersist();
    if (!device.isPersistent)
      notices.show({ text: 'The browser said no. Installing the app often changes its mind.' });
  }
</script>

<section class="stack">
  <h2>Backup and storage</h2>
  <div class="row">
    <button onclick={backUp}>Back up everything</button>
    <FilePicker onpick={(files) => importing.open(files)}>Restore a backup</FilePicker>
  </div>
  <p class="note">
    Your dictionaries take {formatBytes(bytes)}.
    {#if device.isPersistent}
      The browser has agreed to keep them (persistent storage).
    {:else if device.isPersistent === false}
      The browser has not promised to keep them, and may erase them when space runs short, so keep a
      backup.
    {/if}
  </p>
  {#if device.isPersistent === false || device.installPrompt}
    <div class="row">
      {#if device.isPersistent === false}<button onclick={askToPersist}>
          Ask the browser to keep them
        </button>{/if}
      {#if device.installPrompt}<button onclick={() => device.install()}>
          Install the app
        </button>{/if}
    </div>
  {/if}
  <OfflineStatus />
  <p class="note">
    <a href="licences.txt" target="_blank">Open-source licences</a> ·
    <a href="packs/licences.txt" target="_blank">Sources of the grammar</a>
  </p>
</section>

<style>
  a {
    color: inherit;
  }
</style>
