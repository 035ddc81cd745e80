import { field, select } from "../components/controls.js";
import { ask, REQUIRED } from "../components/dialog.js";
import { folderField } from "../components/folder-field.js";
import { sourceSettings } from "../components/source-settings.js";
import { UploadZone } from "../components/upload-zone.js";
import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** Gives whether a build was started. */
export async function askBuild({ build }) {
  const [waiting, sources] = await Promise.all([get("/sources/waiting"), get("/sources")]);
  const uploads = new UploadZone(waiting);
  const folder = folderField("Or a folder on the machine that runs signloom", "", {
    hint: "Its files are read where they are, and never changed.",
  });
  const settings = sourceSettings({}, sources.find((source) => source.videos > 0));
  const dictionary = folderField("Dictionary, for the whole corpus", build.dictionary, {
    hint: "Clips named by word, to spot signs of any language.",
  });
  const more = h(".stack", null, settings.others, dictionary.element);
  const body = [
    uploads.element,
    folder.element,
    settings.languages,
    h("details", null, h("summary", null, "More options"), more),
  ];

  async function submit() {
    if (uploads.busy) throw new Error("Wait until the files have been copied.");
    const added = { folder: folder.input.value.trim() || null, uploads: uploads.names.size > 0 };
    const words = dictionary.input.value.trim() || null;
    const isAdding = added.folder || added.uploads;
    const changed = words !== build.dictionary && { dictionary: words ?? "none" };
    if (!isAdding && !changed) throw new Error("Add some files, or name a folder.");
    await post("/job/build", { ...added, ...changed, ...(isAdding && settings.changes()) });
  }
  const started = await ask({ title: "Add videos", body, confirm: "Build", submit });
  if (!started) await uploads.cancel();
  return started;
}

export async function askExport({ folder }) {
  const formats = Object.entries(await get("/formats"));
  const usual = (format) => `${folder}-${format}`;
  const out = folderField("Into the folder", usual("csv"), REQUIRED);
  const options = formats.map(([name, about]) => [name, about ? `${name}: ${about}` : name]);
  const format = select("Format", options, "csv", (chosen) => {
    if (formats.some(([name]) => out.input.value === usual(name))) out.input.value = usual(chosen);
  });
  const body = [
    field("Format", format, "Exported video has bystanders blurred, and no sound."),
    out.element,
  ];
  const submit = () => post("/job/export", { format: format.value, out: out.input.value });
  return ask({ title: "Export", body, confirm: "Export", submit });
}
