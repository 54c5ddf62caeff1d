/** Small builders for the map's elements. Text is always set as text. */

import { EMBLEM_BOX, emblemPath } from "../emblems.js";
import { ICON_BOX, lettering, pictureOf } from "../icons.js";

/** @import { Facts } from "../types.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | undefined>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @param {string} type
 * @param {Facts} [facts]
 */
export function icon(type, facts) {
  const { path, letters } = pictureOf(type, facts);
  const text = letters ? [svg("text", lettering(letters), letters)] : [];
  return svg("svg", { viewBox: ICON_BOX, "aria-hidden": "true" }, svg("path", { d: path }), ...text);
}

/**
 * @param {Facts} facts
 * @param {string} power
 */
export function emblem(facts, power) {
  const shape = svg("path", { d: emblemPath(facts, power) });
  return svg("svg", { class: "emblem", viewBox: EMBLEM_BOX, "aria-hidden": "true" }, shape);
}
