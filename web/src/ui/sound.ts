import { readStored } from "./hooks/useStored";

export const MUTED_KEY = "muted";
const VOLUME = 0.3;

let context: AudioContext | undefined;

// A browser lets a page make sound only after a tap or a key, so each of those wakes it.
function wake() {
  if (typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}
addEventListener("pointerup", wake, { passive: true });
addEventListener("keydown", wake, { passive: true });

/** Builds sounds from tones and bursts of noise. Times are seconds from the sound's start. */
class Synth {
  constructor(
    private readonly audio: AudioContext,
    private readonly start: number,
  ) {}

  tone(at: number, hertz: number, length: number, gain: number) {
    const source = new OscillatorNode(this.audio, { frequency: hertz });
    this.fade(source, source, at, length, gain, 0.004);
  }

  noise(at: number, hertz: number, length: number, gain: number, attack = 0.004) {
    const { sampleRate } = this.audio;
    const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * length), sampleRate });
    const samples = buffer.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
    const source = new AudioBufferSourceNode(this.audio, { buffer });
    const filter = new BiquadFilterNode(this.audio, { type: "bandpass", frequency: hertz });
    this.fade(source, source.connect(filter), at, length, gain, attack);
  }

  bell(at: number, hertz: number, length = 0.7) {
    this.tone(at, hertz, length, 0.3);
    this.tone(at, hertz * 2, length / 2, 0.08);
    this.tone(at, hertz * 3, length / 4, 0.03);
  }

  clink(at: number) {
    const pitch = 2500 + Math.random() * 700;
    this.noise(at, 4500, 0.025, 0.5);
    this.tone(at, pitch, 0.05, 0.16);
    this.tone(at, pitch * 1.58, 0.035, 0.1);
  }

  private fade(
    source: AudioScheduledSourceNode,
    output: AudioNode,
    at: number,
    length: number,
    gain: number,
    attack: number,
  ) {
    const from = this.start + at;
    const level = new GainNode(this.audio, { gain: 0 });
    level.gain.setValueAtTime(0, from);
    level.gain.linearRampToValueAtTime(gain * VOLUME, from + attack);
    level.gain.exponentialRampToValueAtTime(0.0001, from + length);
    output.connect(level).connect(this.audio.destination);
    source.start(from);
    source.stop(from + length);
  }
}

const melody = (notes: number[], gap: number, length?: number) => (synth: Synth) => {
  for (const [index, hertz] of notes.entries()) synth.bell(index * gap, hertz, length);
};

const SOUNDS = {
  card(synth: Synth) {
    synth.noise(0, 2600, 0.16, 0.5, 0.05);
    synth.noise(0.09, 500, 0.05, 0.5);
  },
  flip(synth: Synth) {
    synth.noise(0, 3600, 0.05, 0.4);
    synth.noise(0.06, 1100, 0.07, 0.7);
  },
  chip(synth: Synth) {
    for (const at of [0, 0.045]) synth.clink(at);
  },
  chips(synth: Synth) {
    for (const at of [0, 0.06, 0.1, 0.17, 0.21, 0.3]) synth.clink(at);
  },
  shuffle(synth: Synth) {
    for (let i = 0; i < 28; i++) synth.noise(i * 0.024, 1800 + i * 50, 0.035, 0.35);
    synth.noise(0.75, 2200, 0.4, 0.4, 0.15);
  },
  win: melody([659, 988], 0.1),
  blackjack: melody([523, 659, 784, 1047, 1319], 0.085, 1.1),
  turn: melody([880, 1175], 0.14, 0.9),
  level: melody([784, 659, 523, 784, 1047], 0.28, 1.4),
};

export type Sound = keyof typeof SOUNDS;

/** Plays a sound, unless this browser is muted or cannot play one yet. */
export function playSound(sound: Sound, delayMs = 0): void {
  if (context?.state !== "running" || readStored(MUTED_KEY, false)) return;
  SOUNDS[sound](new Synth(context, context.currentTime + delayMs / 1000));
}
