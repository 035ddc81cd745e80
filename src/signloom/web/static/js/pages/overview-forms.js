import { acceptDrops, field, filePicker, select } from "../components/controls.js";
import { ask, textInput } from "../components/dialog.js";
import { folderField } from "../components/folder-field.js";
import { address, authorization, post } from "../lib/api.js";
import { fill, h, userText } from "../lib/dom.js";
import { counted } from "../lib/format.js";

const LABEL_SOURCES = [
  ["auto", "Decide for each video"],
  ["title", "File names and titles"],
  ["captions", "Subtitles"],
  ["ocr", "Text in the picture"],
  ["none", "No labels"],
];
const FORMATS = [
  ["csv", "CSV tables"],
  ["elan", "ELAN files"],
  ["vtt", "WebVTT subtitles"],
  ["clips", "Video clips"],
  ["via", "VIA projects"],
  ["parquet", "Parquet tables"],
  ["msasl", "MS-ASL’s layout"],
  ["bobsl", "BOBSL’s layout"],
];

/** Gives whether a build was started. */
export function askBuild({ build }) {
  const uploads = uploadZone(build.uploads);
  const folder = folderField("Or a folder on the machine that runs signloom", "", {
    hint: "Its files are read where they are, and never changed.",
  });
  const signed = textInput(build.sign_language ?? "", { placeholder: "ase, bfi, gsg…", size: 8 });
  const written = textInput(build.text_language ?? "", { placeholder: "en, de…", size: 8 });
  const dictionary = folderField("Dictionary", build.dictionary, {
    hint: "Clips named by word, to spot signs of any language.",
  });
  const labels = select("Labels of clips", LABEL_SOURCES, build.labels);
  const people = select(
    "People who sign at once",
    [[null, "As before, or all who sign"], ...[1, 2, 3, 4].map((n) => [n, n])],
    null,
  );
  const more = h(
    ".stack",
    null,
    dictionary.element,
    h(".pair", null, field("Labels of clips", labels), field("People who sign at once", people)),
  );
  const languages = [
    field("Sign language", signed, "Its ISO 639-3 code; ASL is ase."),
    field("Language of subtitles", written),
  ];
  const body = [
    uploads.element,
    folder.element,
    h(".pair", null, languages),
    h("details", null, h("summary", null, "More options"), more),
  ];
  const given = (input) => input.value.trim() || null;

  async function submit() {
    if (uploads.busy) throw new Error("Wait until the files have been copied.");
    if (!given(folder.input) && !uploads.count && !build.sources.length)
      throw new Error("Add some files, or name a folder.");
    await post("/job/build", {
      folder: given(folder.input),
      uploads: uploads.count > 0,
      sign_language: given(signed),
      text_language: given(written),
      dictionary: given(dictionary.input) ?? "none",
      labels: labels.value,
      people: Number(people.value) || null,
    });
  }
  return ask({ title: "Add videos", body, confirm: "Build", submit });
}

export function askExport({ folder }) {
  const usual = (format) => `${folder}-${format}`;
  const out = folderField("Into the folder", usual("csv"), { required: true });
  const format = select("Format", FORMATS, "csv", (chosen) => {
    if (FORMATS.some(([name]) => out.input.value === usual(name))) out.input.value = usual(chosen);
  });
  const body = [
    field("Format", format, "Exported video has bystanders blurred, and no sound."),
    out.element,
  ];
  const submit = () => post("/job/export", { format: format.value, out: out.input.value });
  return ask({ title: "Export", body, confirm: "Export", submit });
}

function uploadZone(count) {
  const state = h(
    "div",
    { role: "status" },
    count > 0 && h("small", null, `${counted(count, "file")} added earlier, not built yet`),
  );
  const failures = h("ul.error", { role: "alert" });
  const zone = { count, busy: 0 };

  async function add(files) {
    zone.busy++;
    for (const file of files) {
      const bar = h("progress", { "aria-label": "Copied" });
      fill(state, h("small", null, "Copying ", userText(file.name)), bar);
      try {
        await upload(file, (share) => (bar.value = share));
        zone.count++;
      } catch (error) {
        failures.append(userText(error.message, "li"));
      }
    }
    zone.busy--;
    fill(state, h("small", null, `${counted(zone.count, "file")} added`));
  }

  const picker = filePicker(
    { label: "Choose files", icon: "upload", run: add },
    { multiple: true },
  );
  const text = h(
    "p",
    null,
    "Drop videos and their subtitles here. They are copied into the corpus.",
  );
  zone.element = acceptDrops(h(".dropzone", null, text, picker, state, failures), add);
  return zone;
}

/** Unlike `fetch`, this tells how far it has got. */
function upload(file, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("PUT", address("/api/sources", { name: file.name }));
    request.setRequestHeader("Authorization", authorization());
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => total && onProgress(loaded / total);
    request.onloadend = () =>
      request.status === 204
        ? resolve()
        : reject(new Error(request.response?.detail ?? `${file.name} could not be copied.`));
    request.send(file);
  });
}
