// The guided step that measures a printer.
import { address, post, Refusal } from "../shared/requests.js";
import { all, one, report, showErrors, toast } from "../shared/ui.js";
import { chosen, setValues, valuesOf } from "./choices.js";

/** @param {HTMLFormElement} choices @param {() => void} changed */
export function guideCalibration(choices, changed) {
  const form = one("#measuring", HTMLFormElement);
  const forget = one("#forget", HTMLButtonElement);

  function showSheet() {
    const asked = { paper: String(chosen(choices).options.paper || "a4"), flip: valuesOf(form).flip?.[0] ?? "long" };
    one("#test-sheet", HTMLAnchorElement).href = address("/print/calibration.pdf", asked);
    for (const side of all("[data-side]", HTMLImageElement, form)) {
      side.src = address(`/print/calibration/${side.dataset.side}.png`, asked);
    }
  }

  /** @param {Record<string, unknown>} measures */
  async function remember(measures) {
    /** @type {Record<string, string>} */
    let known;
    try {
      known = await post("/print/printer", measures);
    } catch (error) {
      if (!(error instanceof Refusal) || !error.errors.length || showErrors(form, error.errors).length) report(error);
      return;
    }
    showErrors(form, []);
    for (const [name, values] of Object.entries({ scale: "100,100", offset: "0,0", ...known })) {
      if (name in measures) for (const each of [form, choices]) setValues(each, name, values.split(","));
    }
    const measured = "scale" in known;
    one("#measured", HTMLElement).hidden = forget.hidden = !measured;
    one("#unmeasured", HTMLElement).hidden = measured;
    one("#calibration", HTMLDialogElement).close();
    if (measured) toast(form.dataset.saved ?? "", { kind: "good" });
    changed();
  }

  one("[data-opens=calibration]", HTMLElement).addEventListener("click", () => {
    setValues(form, "flip", valuesOf(choices).flip ?? []);
    showSheet();
  });
  one("select", HTMLSelectElement, form).addEventListener("change", showSheet);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { flip, scale, offset } = valuesOf(form);
    void remember({ flip: flip?.[0], scale, offset });
  });
  forget.addEventListener("click", () => void remember({ scale: null, offset: null }));
}
