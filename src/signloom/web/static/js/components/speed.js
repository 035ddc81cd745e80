import { clamp } from "../lib/dom.js";
import { remember, remembered } from "../lib/settings.js";
import { select } from "./controls.js";

const RATES = [0.25, 0.5, 0.75, 1, 1.5, 2];

/** A menu of playing speeds with its two keys. The choice holds on every page. */
export function speedControl(onChange) {
  const control = { rate: remembered("rate", 1) };
  const set = (rate) => {
    control.rate = rate;
    control.element.value = rate;
    remember("rate", rate);
    onChange(rate);
  };
  const step = (by) => set(RATES[clamp(RATES.indexOf(control.rate) + by, 0, RATES.length - 1)]);
  control.element = select(
    "Speed",
    RATES.map((rate) => [rate, `${rate}×`]),
    control.rate,
    set,
  );
  control.actions = [
    { key: ",", label: "Slower", run: () => step(-1) },
    { key: ".", label: "Faster", run: () => step(1) },
  ];
  return control;
}
