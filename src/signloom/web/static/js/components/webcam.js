/** Recording one sign with the camera. The recording is never sent to another machine. */
import { fill, h, pause } from "../lib/dom.js";
import { session } from "../lib/settings.js";
import { button, notice } from "./controls.js";
import { ask } from "./dialog.js";

const TITLE = "Sign to the camera";
const COUNTDOWN_SECONDS = 3;
const RECORDED_SECONDS = 4;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const ELSEWHERE =
  "signloom runs on another machine, so a recording of you would have to leave this one. The camera therefore stays off. You can still search by a word, or by a clip that you choose to send.";
const TROUBLES = {
  NotAllowedError: "The browser may not use the camera. Allow it in the address bar, and try again.",
  NotFoundError: "No camera was found.",
};
const IN_USE = "The camera cannot be opened. Is another program using it?";

/** Gives a file with the recording, or null. The camera is on only while the dialog is open. */
export async function recordSign(signal) {
  const refuse = (why) => ask({ title: TITLE, body: notice(why), confirm: null, cancel: "Close" });
  if (!LOOPBACK.test(location.hostname)) return refuse(ELSEWHERE).then(() => null);
  let stream;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ video: { width: 640, height: 480 } });
  } catch (error) {
    return refuse(TROUBLES[error.name] ?? IN_USE).then(() => null);
  }
  try {
    return signal.aborted ? null : await askRecording(stream, signal);
  } finally {
    stream.getTracks().forEach((track) => track.stop());
  }
}

async function askRecording(stream, signal) {
  const mirror = h("video.mirror", { srcObject: stream, autoplay: true, muted: true });
  const advice = "Sit so that your head and both hands are in the picture.";
  const status = h("p.grow", { role: "status" }, advice);
  const close = () => mirror.closest("dialog")?.close();
  let file = null;

  async function record() {
    start.disabled = true;
    for (let left = COUNTDOWN_SECONDS; left > 0; left--) {
      fill(status, h("strong", null, `Get ready: ${left}`));
      await pause(1000);
    }
    if (!stream.active) return;
    fill(status, h("strong", null, "Sign now, once, and then lower your hands."));
    file = await recorded(stream);
    close();
  }

  const start = button({ label: "Record", icon: "camera", tone: "primary", run: record });
  const privacy = `The recording has no sound. It goes only to signloom on the machine “${session.machine}”, which deletes it after the search.`;
  const body = [mirror, h(".row", null, status, start), h("small", null, privacy)];
  signal.addEventListener("abort", close);
  await ask({ title: TITLE, body, confirm: null });
  return file;
}

async function recorded(stream) {
  const recorder = new MediaRecorder(stream);
  const done = new Promise((resolve) => (recorder.ondataavailable = resolve));
  recorder.start();
  await pause(1000 * RECORDED_SECONDS);
  recorder.stop();
  const { data } = await done;
  return new File([data], data.type.includes("mp4") ? "recording.mp4" : "recording.webm");
}
