<script lang="ts">
  interface Props {
    name: string;
    /** Called at every key, so that leaving in any way loses nothing. */
    onrename: (name: string) => Promise<unknown>;
  }

  const { name, onrename }: Props = $props();
  /** While there is an edit, the field shows it and not what is stored. */
  let edit = $state<{ before: string; text: string } | null>(null);
  let saving: Promise<unknown> | undefined;

  function type(text: string): void {
    edit = { before: edit?.before ?? name, text };
    saving = onrename(text.trim() || edit.before);
  }

  async function finish(input: HTMLInputElement): Promise<void> {
    await saving;
    if (document.activeElement !== input) edit = null;
  }
</script>

<label class="field">
  Name <input
    bind:value={() => edit?.text ?? name, type}
    dir="auto"
    maxlength="120"
    onfocus={() => (edit ??= { before: name, text: name })}
    onblur={(event) => finish(event.currentTarget)}
  />
</label>
