<script lang="ts">
  import { formOf, type FormNote } from '../../language/describe-form';
  import type { LanguageTag } from '../../ptd/languages';
  import Word from '../shared/Word.svelte';

  const {
    word,
    notes,
    language,
  }: { word: string; notes: readonly FormNote[]; language: LanguageTag } = $props();
</script>

<div class="forms">
  {#each notes as { form, lemmas, hedge } (form)}
    <p>
      <strong><Word {word} {language} /></strong>: {formOf(form, hedge)}
      {#each lemmas as lemma, i (lemma)}{i ? ' or ' : ''}<i>
          <Word word={lemma} {language} />
        </i>{/each}
    </p>
  {/each}
</div>

<style>
  .forms {
    padding-left: 0.75rem;
    border-left: 3px solid var(--accent);
  }

  strong,
  i {
    font-family: var(--serif);
  }
</style>
