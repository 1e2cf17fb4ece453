// Paints a layout on a canvas, with as much detail as the zoom can show and nothing that is off the screen.

import { say } from "./elements.js";
import { curveOf, HEIGHT, WIDTH } from "./layout.js";

export const READABLE = 0.42; // the zoom from which concepts show their names
const SKETCHED = 0.22; // and from which their links show
const FEW = 150; // links, up to which all are drawn at any zoom
const DASHES = { prerequisite: [], "part-of": [9, 3], "kind-of": [8, 3, 2, 3], "applies-to": [4, 4], related: [1.5, 4] };
const HEADS = {
  prerequisite: [new Path2D("M0 0l-9 4.5v-9z"), "ink"], "part-of": [new Path2D("M0 0l-6.5 4.5-6.5-4.5 6.5-4.5z"), "ink"],
  "kind-of": [new Path2D("M0 0l-11 5.5v-11z"), "paper"], "applies-to": [new Path2D("M-8 5l8-5-8-5")],
};
const TOKENS = ["surface", "sunken", "line", "edge", "text", "muted", "accent", "on-accent", "accent-soft", "bad", "warn-soft", "warn-fill", "page"];
const wrapped = new Map();

export function paint(canvas, scene, camera, { picked, hovered, matches }) {
  const pen = canvas.getContext("2d"), style = getComputedStyle(canvas), { x, y, zoom } = camera;
  const colour = Object.fromEntries(TOKENS.map((name) => [name, style.getPropertyValue(`--${name}`)]));
  const font = (size, weight = 550) => { pen.font = `${weight} ${size}px ${style.fontFamily}`; };
  const ratio = canvas.width / canvas.clientWidth, [halfX, halfY] = [canvas.clientWidth / 2 / zoom, canvas.clientHeight / 2 / zoom];
  const inView = (node) => Math.abs(node.x - x) < halfX + WIDTH / 2 && Math.abs(node.y - y) < halfY + HEIGHT;
  scene.drawn = []; // the links that a click can reach
  pen.reset();
  pen.setTransform(ratio * zoom, 0, 0, ratio * zoom, ratio * zoom * (halfX - x), ratio * zoom * (halfY - y));
  Object.assign(pen, { textBaseline: "middle", lineJoin: "round" });

  function box(left, top, width, height, radius, fill, stroke, dash = []) {
    pen.beginPath();
    pen.roundRect(left, top, width, height, radius);
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: Math.max(1.2, 1 / zoom) }).setLineDash(dash);
    pen.fill();
    if (stroke) pen.stroke();
  }

  function line(edge, ink, width) {
    const [start, first, second, end] = (edge.curve ??= curveOf(edge)), [head, filling] = HEADS[edge.kind] ?? [];
    Object.assign(pen, { strokeStyle: ink, lineWidth: Math.max(width, width * 0.6 / zoom) }).setLineDash(zoom < READABLE ? [] : DASHES[edge.kind]);
    pen.beginPath();
    pen.moveTo(...start);
    pen.bezierCurveTo(...first, ...second, ...end);
    pen.stroke();
    scene.drawn.push(edge);
    if (!head || zoom < READABLE) return;
    pen.save();
    pen.translate(...end);
    pen.rotate(Math.atan2(end[1] - second[1], end[0] - second[0]));
    pen.setLineDash([]);
    pen.fillStyle = filling === "ink" ? ink : colour.surface;
    if (filling) pen.fill(head);
    pen.stroke(head);
    pen.restore();
  }

  function label(text, at, ink, size) {
    font(size);
    const width = pen.measureText(text).width + size;
    box(at[0] - width / 2, at[1] - size * 0.8, width, size * 1.6, size / 2, colour.page);
    Object.assign(pen, { fillStyle: ink, textAlign: "center" }).fillText(text, ...at);
  }

  const few = scene.edges.length <= FEW, sketched = zoom >= SKETCHED || few, middle = (group) => [group.x + group.w / 2, group.y + group.h / 2];
  const groups = scene.groups.filter((each) => Math.abs(middle(each)[0] - x) < halfX + each.w / 2 && Math.abs(middle(each)[1] - y) < halfY + each.h / 2);
  for (const group of groups) box(group.x, group.y, group.w, group.h, 16, colour.sunken, colour.line);

  const lit = (edge) => [picked, hovered].some((key) => key === edge.from.key || key === edge.to.key) && !edge.centre;
  const near = new Set(), late = [];
  for (const edge of scene.edges) {
    const [from, to] = [inView(edge.from), inView(edge.to)], within = edge.from.unit === edge.to.unit;
    if (lit(edge) || edge.bad || edge.held) late.push(edge);
    else if (sketched && (few || (within ? from || to : from && to && zoom >= READABLE))) {
      pen.globalAlpha = edge.proposed ? 0.55 : edge.centre ? 1 : within ? (few ? 1 : 0.6) : 0.35;
      line(edge, colour.edge, 1.3);
    }
  }
  pen.globalAlpha = 1;
  for (const edge of late) {
    near.add(edge.from).add(edge.to);
    line(edge, edge.bad ? colour.bad : colour.accent, edge.bad || edge.held ? 2.6 : 1.8);
  }
  for (const edge of scene.edges) {
    if (!edge.centre || zoom < READABLE) continue;
    const other = edge.centre === edge.from ? edge.to : edge.from;
    const at = [other.x - Math.sign(other.x) * (WIDTH / 2 + 54), other.y + (edge.twin ? 22 : -11)];
    font(12);
    Object.assign(pen, { textAlign: "center", strokeStyle: colour.page, lineWidth: 4, fillStyle: edge.bad ? colour.bad : edge.held ? colour.accent : colour.muted }).setLineDash([]);
    for (const draw of ["strokeText", "fillText"]) pen[draw]((edge.bad ? "! " : "") + say(edge.kind), ...at);
  }

  font(14.5);
  pen.textAlign = "center";
  for (const node of scene.nodes.values()) {
    if (!inView(node)) continue;
    const chosen = node.key === picked, found = matches.has(node.key), marked = near.has(node) || node.key === hovered;
    const fill = chosen && !node.proposed ? colour.accent : found ? colour["warn-soft"] : chosen || marked ? colour["accent-soft"] : node.proposed ? colour.page : colour.surface;
    const stroke = chosen || marked ? colour.accent : found ? colour["warn-fill"] : colour.edge;
    const corner = [node.x - WIDTH / 2, node.y - HEIGHT / 2];
    if (zoom < READABLE) {
      pen.globalAlpha = chosen || marked || found ? 1 : Math.min(0.6, 0.14 + (node.degree ?? 0) / 30); // the well connected stand out
      pen.fillStyle = found ? stroke : colour.accent;
      pen.fillRect(...corner, WIDTH, HEIGHT);
      continue;
    }
    box(...corner, WIDTH, HEIGHT, 10, fill, stroke, node.proposed ? [4, 3] : []);
    pen.fillStyle = chosen && !node.proposed ? colour["on-accent"] : node.proposed && !chosen ? colour.muted : colour.text;
    const lines = wrapped.get(node.title) ?? wrapped.set(node.title, wrap(pen, node.title, WIDTH - 10, 2)).get(node.title);
    lines.forEach((text, at) => pen.fillText(text, node.x, node.y + 1 + (at - (lines.length - 1) / 2) * 16.5));
  }
  pen.globalAlpha = 1;

  for (const group of groups) {
    if (zoom >= READABLE) {
      font(17, 650);
      Object.assign(pen, { textAlign: "left", strokeStyle: colour.sunken, lineWidth: 5, fillStyle: colour.muted }).setLineDash([]);
      for (const draw of ["strokeText", "fillText"]) pen[draw](wrap(pen, group.title, group.w - 28, 1)[0] ?? "", group.x + 14, group.y + 20);
    } else if (group.w * zoom > 44) {
      const size = 12 / zoom, [left, top] = middle(group);
      font(size, 650);
      const lines = [...wrap(pen, group.title, group.w - size * 1.5, Math.max(1, Math.min(3, Math.floor(group.h / size / 1.3) - 2))), String(group.own.length)];
      const width = Math.max(...lines.map((text) => pen.measureText(text).width)) + size, height = (lines.length * 1.25 + 0.5) * size;
      box(left - width / 2, top - height / 2, width, height, size / 2, colour.surface, colour.line);
      lines.forEach((text, at) => {
        Object.assign(pen, { textAlign: "center", fillStyle: at < lines.length - 1 ? colour.text : colour.muted });
        pen.fillText(text, left, top + (at - (lines.length - 1) / 2) * size * 1.25);
      });
    }
  }
  for (const node of [picked, hovered].map((key) => scene.nodes.get(key))) {
    if (node && (zoom < READABLE || (node.key === hovered && wrapped.get(node.title)?.at(-1)?.endsWith("…")))) {
      label(node.title, [node.x, node.y - HEIGHT / 2 - 14 / zoom], colour.accent, 13 / zoom);
    }
  }
  if (scene.more) label(say("beyond", { count: scene.more }), [scene.box.x + scene.box.w - WIDTH / 2, scene.box.y + scene.box.h - 8], colour.muted, 12);
}

/** Breaks between words, or between Chinese characters, and ends with an ellipsis where the lines run out. */
function wrap(pen, text, width, count) {
  const fits = (line) => pen.measureText(line.trimEnd()).width <= width, lines = [""];
  for (const piece of text.slice(0, 120).match(/\p{sc=Han}|[^\s\p{sc=Han}-]+-?\s*|./gu) ?? []) {
    if (lines.at(-1) && lines.length < count && !fits(lines.at(-1) + piece)) lines.push("");
    lines[lines.length - 1] += piece;
  }
  return lines.map((line) => {
    if (fits(line)) return line.trim();
    while (line && !fits(`${line}…`)) line = line.slice(0, -1);
    return `${line.trim()}…`;
  });
}
