// The game's sounds, synthesised. Silent until the player turns them on.

const KEY = "pathloom-sound";
const VOLUME = 0.12;

// Each note is [MIDI number, start, length], with times in seconds.
const TUNES = {
  tick: { wave: "sine", level: 0.35, notes: [[84, 0, 0.05]] },
  commit: { wave: "triangle", notes: [[55, 0, 0.14], [67, 0.07, 0.14], [72, 0.14, 0.3]] },
  good: { wave: "sine", notes: [[76, 0, 0.2], [79, 0.09, 0.2], [84, 0.18, 0.45]] },
  bad: { wave: "triangle", notes: [[63, 0, 0.25], [58, 0.17, 0.5]] },
  cash: { wave: "sine", level: 0.6, notes: [[88, 0, 0.1], [93, 0.07, 0.55], [100, 0.07, 0.25]] },
  news: { wave: "sine", level: 0.7, notes: [[81, 0, 0.09], [81, 0.11, 0.09], [86, 0.22, 0.35]] },
  grow: { wave: "triangle", notes: [[60, 0, 0.2], [64, 0.08, 0.2], [67, 0.16, 0.2], [72, 0.24, 0.2], [76, 0.32, 0.6]] },
  win: {
    wave: "triangle",
    level: 0.8,
    notes: [[67, 0, 0.18], [72, 0.14, 0.18], [76, 0.28, 0.18], [79, 0.42, 0.35], [76, 0.7, 0.16], [60, 0.84, 1.2], [76, 0.84, 1.2], [84, 0.84, 1.3]],
  },
  bust: { wave: "triangle", notes: [[67, 0, 0.4], [63, 0.3, 0.4], [62, 0.6, 0.4], [60, 0.9, 1.2], [48, 0.9, 1.2]] },
};

let audio;
let chosen = false; // stands in where the browser forbids storage

export function isOn() {
  try {
    return localStorage.getItem(KEY) === "on";
  } catch {
    return chosen;
  }
}

export function setOn(on) {
  chosen = Boolean(on);
  try {
    localStorage.setItem(KEY, on ? "on" : "off");
  } catch {
    // The choice lasts as long as the page.
  }
}

export function play(name) {
  // Before the first gesture a browser holds sounds back, and would play them all at once later.
  if (!isOn() || navigator.userActivation?.hasBeenActive === false) return;
  const { wave, notes, level = 1 } = TUNES[name];
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  for (const [pitch, delay, length] of notes) {
    const start = audio.currentTime + 0.01 + delay;
    const tone = new OscillatorNode(audio, { type: wave, frequency: 440 * 2 ** ((pitch - 69) / 12) });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME * level, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
