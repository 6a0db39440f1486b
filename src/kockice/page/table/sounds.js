/** The sounds of the table, made of noise and sine waves. */

const C_MAJOR = [523, 659, 784, 1047];
const BOUNCES = [0, 0.11, 0.19, 0.24];

/** Each die knocks on the table a few times, ever more softly. @type {(audio: AudioContext, dice: number) => void} */
export function clatter(audio, dice) {
  const rate = audio.sampleRate;
  const buffer = audio.createBuffer(1, Math.round(rate / 2), rate);
  const samples = buffer.getChannelData(0);
  for (let die = 0; die < dice; die++) {
    const [landing, pitch] = [0.12 * Math.random(), 1500 + 900 * Math.random()];
    BOUNCES.forEach((after, bounce) => {
      const start = Math.round(rate * (landing + after));
      for (let at = 0; at < rate / 40; at++) {
        const knock = Math.sin((2 * Math.PI * pitch * at) / rate) + Math.random() - 0.5;
        samples[start + at] += (0.16 / 2 ** bounce) * knock * Math.exp((-260 * at) / rate);
      }
    });
  }
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

/** It begins when the dice have come to rest. @param {AudioContext} audio */
export function fanfare(audio) {
  C_MAJOR.forEach((frequency, note) => {
    const start = audio.currentTime + 0.45 + 0.1 * note;
    const [tone, loudness] = [new OscillatorNode(audio, { frequency }), audio.createGain()];
    loudness.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  });
}
