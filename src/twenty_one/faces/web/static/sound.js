// The page's few sounds. They are made here, so that there is nothing to fetch.

/** Each note's pitch in hertz, and its start and length in seconds. */
const TUNES = {
  bell: [[1320, 0, 0.6]],
  card: [[180, 0, 0.05]],
  step: [[440, 0, 0.14]],
  good: [
    [660, 0, 0.12],
    [880, 0.09, 0.3],
  ],
  bad: [
    [220, 0, 0.16],
    [165, 0.13, 0.3],
  ],
  fanfare: [
    [523, 0, 0.14],
    [659, 0.1, 0.14],
    [784, 0.2, 0.14],
    [1047, 0.3, 0.55],
  ],
};

/** @type {AudioContext | undefined} */
let sound;

// Safari lets a page make a sound only through a context that a touch has woken.
for (const kind of ["pointerup", "keydown"]) {
  addEventListener(kind, () => {
    sound ??= globalThis.AudioContext && new AudioContext();
    sound?.resume();
  });
}

/** @param {string} name With a number after it, the tune is that many whole tones higher. */
export function play(name) {
  const [tune, higher = 0] = name.split(" ");
  if (!sound) return;
  for (const [pitch, after, length] of TUNES[/** @type {keyof typeof TUNES} */ (tune)] ?? []) {
    const [tone, volume] = [sound.createOscillator(), sound.createGain()];
    const start = sound.currentTime + after;
    tone.type = "triangle";
    tone.frequency.value = pitch * 2 ** (Math.min(+higher, 12) / 6);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(sound.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
