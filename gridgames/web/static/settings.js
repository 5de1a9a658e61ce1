// The device, its locale and zone, who speaks and whether to read aloud, kept between visits.

import { $ } from "./dom.js";
import { keep, recall } from "./storage.js";

const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
for (const zone of new Set([ownZone, "UTC", ...Intl.supportedValuesOf("timeZone")])) {
  $("zone").add(new Option(zone));
}

const kept = recall("localStorage", "settings") ?? {};
for (const name of ["device", "locale", "zone"]) {
  if ([...$(name).options].some(({ value }) => value === kept[name])) $(name).value = kept[name];
}
$("voice").value = kept.speaker ?? "";
$("aloud").checked = kept.aloud ?? true;

$("settings").addEventListener("change", () => keep("localStorage", "settings", chosen()));

// As a panel, the settings would cover whatever Tab reaches next.
addEventListener("focusin", ({ target }) => {
  if (!target.closest("#settings, #menu")) $("settings").togglePopover(false);
});

function chosen() {
  const [device, locale, zone, speaker] = ["device", "locale", "zone", "voice"].map(
    (name) => $(name).value,
  );
  return { device, locale, zone, speaker, aloud: $("aloud").checked };
}

export function settings() {
  return { ...chosen(), device: $("device").value || deviceForWindow() };
}

function deviceForWindow() {
  const isWhole = $("whole").ariaPressed === "true";
  if (innerWidth < 560) return isWhole ? "tablet-upright" : "phone-upright";
  if (innerHeight >= 500) return "large";
  return innerWidth < 780 && !isWhole ? "round" : "small";
}
