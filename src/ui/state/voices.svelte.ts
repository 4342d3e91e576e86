import { baseLanguage, type LanguageTag } from '../../ptd/languages';

/** The device's own voices. Any other would send the text to a server. */
class Voices {
  private list = $state.raw<SpeechSynthesisVoice[]>([]);

  /** Listing them can take a while the first time, so it waits until the app has started. */
  follow(): void {
    if (!('speechSynthesis' in window)) return;
    const read = (): void =>
      void (this.list = speechSynthesis.getVoices().filter(({ localService }) => localService));
    speechSynthesis.addEventListener('voiceschanged', read);
    read();
  }

  for(language: LanguageTag): SpeechSynthesisVoice | undefined {
    const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replaceAll('_', '-');
    const fitting = this.list.filter(
      (voice) => language && baseLanguage(tagOf(voice)) === baseLanguage(language),
    );
    return fitting.find((voice) => tagOf(voice) === language) ?? fitting.at(0);
  }

  say(text: string, voice: SpeechSynthesisVoice): void {
    speechSynthesis.cancel();
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
    );
  }
}

export const voices = new Voices();
