// Brings an element in line with new HTML, and leaves focus, scrolling and open panels as they are.

/**
 * @param {Element} target
 * @param {string} html
 * @param {boolean} [overTyping] Whether the field that is being typed in takes its new value too.
 */
export function morph(target, html, overTyping = false) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(target, template.content, overTyping);
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.nodeName}#${node.id}` : node.nodeName;
}

/** @param {Node} target @param {Node} model @param {boolean} overTyping */
function morphChildren(target, model, overTyping) {
  const spare = [...target.childNodes];
  const wanted = [...model.childNodes].map((node) => {
    const at = spare.findIndex((old) => identity(old) === identity(node));
    if (at < 0) return node;
    const [old] = spare.splice(at, 1);
    if (old instanceof Element && node instanceof Element) morphElement(old, node, overTyping);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return old;
  });
  for (const node of spare) node.remove();
  // Moving an element would take its focus, so all else moves round the one that has it.
  wanted.forEach((node, at) => {
    if (node.contains(document.activeElement)) {
      while (target.childNodes[at] !== node) target.appendChild(target.childNodes[at]);
    } else if (target.childNodes[at] !== node) {
      target.insertBefore(node, target.childNodes[at] ?? null);
    }
  });
}

/** @param {Element} old @param {Element} model @param {boolean} overTyping */
function morphElement(old, model, overTyping) {
  // The page itself fills these in.
  if (old.matches("img[data-face], [data-upload-error]")) return;
  const isTyping = old === document.activeElement && isTyped(old) && !overTyping;
  const value = "value" in model ? model.value : undefined;
  const typed = "value" in old ? old.value : undefined;
  for (const { name } of [...old.attributes]) {
    if (name !== "open" && !model.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value: text } of [...model.attributes]) {
    if (old.getAttribute(name) !== text) old.setAttribute(name, text);
  }
  if (!(old instanceof HTMLTextAreaElement)) morphChildren(old, model, overTyping);
  if (old instanceof HTMLInputElement && model instanceof HTMLInputElement) old.checked = model.checked;
  if (old.matches("input:not([type=file]), textarea, select") && "value" in old) {
    const kept = isTyping ? typed : value;
    if (old.value !== kept) old.value = kept;
  }
}

/** @param {EventTarget | null} element */
export function isTyped(element) {
  return element instanceof Element && element.matches("textarea, input[type=text], input[type=number], input[type=color]");
}
