// The page's few sounds. They are made here, so that there is nothing to fetch.

/** Each note's pitch in hertz, and its start and length in seconds. */
const TUNES = {
  bell: [[1320, 0, 0.6]],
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

/** @param {keyof typeof TUNES} name */
export function play(name) {
  if (!sound) return;
  for (const [pitch, after, length] of TUNES[name]) {
    const [tone, volume] = [sound.createOscillator(), sound.createGain()];
    const start = sound.currentTime + after;
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(sound.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
