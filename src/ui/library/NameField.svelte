<script lang="ts">
  import { Field } from '../shared/field.svelte';

  const { name, onrename }: { name: string; onrename: (name: string) => Promise<unknown> } =
    $props();
  const field = new Field({
    value: () => name,
    take: (text, before) => onrename(text.trim() || before),
  });
</script>

<label class="field">
  Name <input bind:value={field.text} dir="auto" maxlength="120" onblur={field.onblur} />
</label>
