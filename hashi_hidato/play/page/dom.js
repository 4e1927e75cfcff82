// Making and reading elements. Text is always put in as text.

export const byId = (id) => document.getElementById(id);

export function html(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const isPressed = (id) => byId(id).getAttribute("aria-pressed") === "true";
export const press = (id, on = !isPressed(id)) => byId(id).setAttribute("aria-pressed", on);

/** The fields by name, without those of the other kind of puzzle. An empty one is null. */
export function readFields(container, kind) {
  const fields = {};
  for (const field of container.querySelectorAll(
    "[name]:not(:disabled, [type=radio], [type=file])",
  )) {
    if (field.closest(kind === "hashi" ? ".hidato" : ".hashi")) continue;
    const isNumber = field.type === "number" || "number" in field.dataset;
    const value = field.value === "" ? null : isNumber ? Number(field.value) : field.value;
    fields[field.name] = field.type === "checkbox" ? field.checked : value;
  }
  return fields;
}

export function writeFields(container, fields) {
  for (const [name, value] of Object.entries(fields)) {
    const field = container.querySelector(`[name=${name}]`);
    field[field.type === "checkbox" ? "checked" : "value"] = value;
  }
}
