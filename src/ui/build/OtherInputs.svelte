<script lang="ts">
  import closeIcon from 'lucide-static/icons/x.svg?raw';
  import { named, type Expression } from '../../algebra/recipe/expression';
  import { parseInput, parseRecipe } from '../../algebra/recipe/parse';
  import { printRecipe } from '../../algebra/recipe/print';
  import { SIGNATURES } from '../../algebra/recipe/signatures';
  import type { Step } from '../../algebra/recipe/steps';
  import DictionarySelect from './DictionarySelect.svelte';
  import { fitting, OPERATIONS } from './operations';
  import ParsedField from './ParsedField.svelte';
  import WordsField from './WordsField.svelte';
  import type { Workbench } from './workbench.svelte';
  import Icon from '../shared/Icon.svelte';

  interface Props {
    bench: Workbench;
    index: number;
    step: Step;
    onchange: (others: readonly Expression[]) => void;
  }

  const { bench, index, step, onchange }: Props = $props();
  const { operation, others } = $derived(step);
  const wording = $derived(OPERATIONS[operation].other);
  const { takesWords } = $derived(SIGNATURES[operation]);
  const isOptional = $derived(operation === 'filter');
  /** No name starts with a colon. */
  const [NOTHING, LIST, NESTED] = [':nothing', ':list', ':nested'];

  /** In a chain of compositions, each dictionary starts where the one before it ends. */
  function choicesAt(place: number): ReturnType<typeof fitting> {
    const before =
      operation === 'compose' && place > 0
        ? bench.languagesOf(others[place - 1])
        : bench.languages[index];
    return fitting(operation, before, bench.catalogue, place === others.length ? bench.names : []);
  }

  const keyAt = (place: number): string => `recipe ${index} ${place}`;

  /** A recipe that is being typed may be a bare name for a while, and keeps its field. */
  let typingAt = $state<number>();
  const isNested = ({ kind }: Expression, place: number): boolean =>
    kind === 'call' ||
    (kind === 'name' && (place === typingAt || keyAt(place) in bench.draft.unfinished));

  function typeRecipe(place: number, text: string): void {
    typingAt = place;
    onchange(others.with(place, parseRecipe(text)));
  }

  function drop(place: number, ...instead: Expression[]): void {
    typingAt = undefined;
    bench.dropInput(index, place, ...instead);
  }

  function choose(place: number, value: string): void {
    if (value === NOTHING) return drop(place);
    const inner =
      others[place]?.kind === 'name'
        ? printRecipe(others[place])
        : (choicesAt(place)[0]?.name ?? bench.form.start);
    const other =
      value === LIST
        ? parseInput('[]')
        : value === NESTED
          ? parseRecipe(`filter(${inner})`)
          : named(value);
    drop(place, other);
  }

  const extras = $derived([
    ...(isOptional ? [[NOTHING, 'Don’t check'] as const] : []),
    ...(takesWords ? [[LIST, 'A list of words'] as const] : []),
    [NESTED, 'The result of another recipe'] as const,
  ]);
  const another = $derived(
    isOptional || takesWords
      ? undefined
      : choicesAt(others.length).find(({ name }) => !bench.names.includes(name)),
  );
</script>

{#if wording}
  {#each isOptional && !others.length ? [null] : others as other, place (place)}
    <div class="choice">
      <DictionarySelect
        label={wording.label}
        value={!other
          ? NOTHING
          : isNested(other, place)
            ? NESTED
            : other.kind === 'name'
              ? other.name
              : LIST}
        choices={choicesAt(place)}
        {extras}
        onchange={(value) => choose(place, value)}
      />
      {#if others.length > 1}
        <button class="icon" aria-label="Remove this input" onclick={() => drop(place)}>
          <Icon svg={closeIcon} />
        </button>
      {/if}
    </div>
    {#if other?.kind === 'list'}
      <WordsField
        words={other.words}
        onchange={(words) => onchange(others.with(place, { kind: 'list', words }))}
      />
    {:else if other && isNested(other, place)}
      <ParsedField
        {bench}
        key={keyAt(place)}
        parse={parseRecipe}
        label="Its recipe"
        text={printRecipe(others[place])}
        oninput={(text) => typeRecipe(place, text)}
      />
    {/if}
  {/each}
  {#if another}
    <div class="row">
      <button class="quiet more" onclick={() => onchange([...others, named(another.name)])}>
        Add another dictionary
      </button>
    </div>
  {/if}
{/if}

<style>
  .choice {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    align-items: end;
  }

  .more {
    margin: -0.5rem;
  }
</style>
