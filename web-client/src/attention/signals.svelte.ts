/** The ways in which this browser may call a player who is looking elsewhere. */
import icon from '../icon.svg';
import { recall, remember } from '../net/storage';

export type Way = 'popup' | 'chime';

/** Browsers give notifications only to pages that came by HTTPS, or from the same computer. */
function permission(): NotificationPermission | 'insecure' | 'absent' {
  if (!isSecureContext) return 'insecure';
  return 'Notification' in globalThis ? Notification.permission : 'absent';
}

function chime() {
  const audio = new AudioContext();
  const [tone, level] = [new OscillatorNode(audio, { frequency: 587 }), new GainNode(audio)];
  tone.frequency.setValueAtTime(784, 0.14);
  level.gain.setValueAtTime(0.2, 0).exponentialRampToValueAtTime(0.001, 0.8);
  tone.connect(level).connect(audio.destination);
  tone.start();
  tone.stop(0.8);
  setTimeout(() => void audio.close(), 2000);
}

class Signals {
  permission = $state(permission());
  #wanted = $state.raw(recall<Partial<Record<Way, boolean>>>('signals') ?? {});

  has(way: Way) {
    return !!this.#wanted[way] && (way === 'chime' || this.permission === 'granted');
  }

  /** Only a press may ask the browser's leave. */
  async want(way: Way, isWanted: boolean) {
    this.#wanted = { ...this.#wanted, [way]: isWanted };
    remember('signals', this.#wanted);
    if (!isWanted) return;
    if (way === 'chime') chime();
    else this.permission = await Notification.requestPermission();
  }

  /** A later one with the same `tag`, from any tab, takes its place. */
  send(title: string, body: string, tag: string): Notification | undefined {
    if (this.has('chime')) chime();
    if (!this.has('popup')) return;
    try {
      const popup = new Notification(title, { body, tag, icon });
      popup.onclick = () => focus();
      return popup;
    } catch {
      // A phone's browser shows only those of a service worker.
      this.permission = 'absent';
    }
  }
}

export const signals = new Signals();
