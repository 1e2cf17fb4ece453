// Zoom and pan by wheel, drag, pinch and keys, and what lies under the pointer.

import { paint, READABLE } from "./drawing.js";
import { HEIGHT, WIDTH } from "./layout.js";

const MAX_ZOOM = 2.5, GLIDE = 220; // ms
const SLOP = 6; // pixels that a tap may move

export class Viewport {
  camera = { x: 0, y: 0, zoom: 1 }; // the point at the middle of the canvas
  marks = { matches: new Set() };
  moved = false; // by her, since it last showed everything
  #pointers = new Map();

  /** `tapped` is given the node, edge or group; `shy` leaves the wheel to the page until the canvas has the keyboard. */
  constructor(canvas, { tapped, opened, resized, shy }) {
    this.canvas = canvas;
    new ResizeObserver(() => {
      if (!canvas.clientWidth) return;
      Object.assign(canvas, { width: canvas.clientWidth * devicePixelRatio, height: canvas.clientHeight * devicePixelRatio });
      resized();
      this.#paint();
    }).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());

    canvas.addEventListener("wheel", (event) => {
      if (shy && !event.ctrlKey && document.activeElement !== canvas) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : event.ctrlKey ? 0.008 : 0.0018)), this.#place(event));
    }, { passive: false });
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.travel = this.#pointers.size ? Infinity : 0;
      this.#pointers.set(event.pointerId, this.#place(event));
    };
    canvas.onpointermove = (event) => (this.#pointers.has(event.pointerId) ? this.#drag(event) : this.#hover(this.#under(event)));
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#pointers.delete(event.pointerId);
    canvas.onpointerleave = () => this.#hover({});
    canvas.onclick = (event) => {
      if (this.travel >= SLOP) return;
      if (event.detail < 2) tapped((this.lastTapped = this.#under(event)));
      else if (this.lastTapped?.node) opened(this.lastTapped.node);
    };
    canvas.addEventListener("keydown", (event) => {
      const way = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
      const factor = { "+": 1.3, "=": 1.3, "-": 1 / 1.3 }[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (way) this.panBy(way[0] * 80, way[1] * 80);
      else if (factor) this.zoomBy(factor);
      else if (event.key === "0") this.fit();
      else return;
      event.preventDefault();
    });
  }

  draw() { this.frame ??= requestAnimationFrame(() => this.#paint()); }

  /** With no box, everything. */
  fit(box, { glide = true } = {}) {
    const { x, y, w, h } = box ?? this.scene.box;
    this.moved = Boolean(box);
    this.#go({ x: x + w / 2, y: y + h / 2, zoom: this.#fitting({ w, h }) }, glide);
  }

  /** Brings a concept into view, near enough to read. One that is well in view stays where it is. */
  reveal(node, { glide = true } = {}) {
    const { x, y, zoom } = this.target ?? this.camera, { clientWidth, clientHeight } = this.canvas;
    if (zoom >= READABLE && (Math.abs(node.x - x) + WIDTH / 2) * zoom < clientWidth / 2 && (Math.abs(node.y - y) + HEIGHT) * zoom < clientHeight / 2) return;
    this.moved = true;
    const near = Math.max(zoom, 0.75), { box } = this.scene;
    const within = (value, low, size, half) => (size < 2 * half ? low + size / 2 : Math.max(low + half, Math.min(low + size - half, value)));
    this.#go({ x: within(node.x, box.x, box.w, (clientWidth - 24) / 2 / near), y: within(node.y, box.y, box.h, (clientHeight - 24) / 2 / near), zoom: near }, glide);
  }

  panBy(dx, dy) {
    const { x, y, zoom } = this.camera, { box } = this.scene, within = (value, low, size) => Math.max(low, Math.min(low + size, value));
    this.moved = true;
    this.#go({ x: within(x - dx / zoom, box.x, box.w), y: within(y - dy / zoom, box.y, box.h), zoom });
  }

  /** The point under `at`, in pixels from the middle, stays where it is. */
  zoomBy(factor, at = [0, 0]) {
    const old = this.camera, zoom = Math.max(this.#fitting(this.scene.box) / 2, Math.min(MAX_ZOOM, old.zoom * factor));
    this.moved = true;
    this.#go({ x: old.x + at[0] / old.zoom - at[0] / zoom, y: old.y + at[1] / old.zoom - at[1] / zoom, zoom });
  }

  #fitting({ w, h }) { return Math.max(0.005, Math.min(1.1, (this.canvas.clientWidth - 24) / w, (this.canvas.clientHeight - 24) / h)); }

  #go(target, glide) {
    if (glide && !matchMedia("(prefers-reduced-motion)").matches) Object.assign(this, { target, origin: this.camera, since: performance.now() });
    else Object.assign(this, { camera: target, target: undefined });
    this.draw();
  }

  #paint() {
    this.frame = undefined;
    if (this.target) {
      const time = Math.min(1, (performance.now() - this.since) / GLIDE), share = 1 - (1 - time) ** 3;
      this.camera = Object.fromEntries(Object.entries(this.target).map(([name, end]) => [name, this.origin[name] + (end - this.origin[name]) * share]));
      if (time < 1) this.draw();
      else this.target = undefined;
    }
    if (this.scene && this.canvas.clientWidth) paint(this.canvas, this.scene, this.camera, this.marks);
  }

  #place({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [clientX - left - width / 2, clientY - top - height / 2];
  }

  #drag(event) {
    const was = this.#pointers.get(event.pointerId), now = this.#place(event), count = this.#pointers.size;
    const [, other] = [...this.#pointers].find(([id]) => id !== event.pointerId) ?? [];
    const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    this.#pointers.set(event.pointerId, now);
    this.travel += distance(was, now);
    if (this.travel >= SLOP) this.panBy((now[0] - was[0]) / count, (now[1] - was[1]) / count);
    if (other) this.zoomBy(distance(now, other) / Math.max(1, distance(was, other)), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
  }

  #hover({ node, edge, group }) {
    this.canvas.classList.toggle("pointing", Boolean(node ?? edge ?? group));
    if (this.marks.hovered === node?.key) return;
    this.marks.hovered = node?.key;
    this.draw();
  }

  #under(event) {
    const { zoom } = this.camera, [dx, dy] = this.#place(event), x = this.camera.x + dx / zoom, y = this.camera.y + dy / zoom;
    const group = this.scene.groups.find((each) => x > each.x && x < each.x + each.w && y > each.y && y < each.y + each.h);
    if (group && zoom * HEIGHT < 10) return { group }; // its concepts are too small to aim at
    const node = [...this.scene.nodes.values()].find((each) => Math.abs(each.x - x) < WIDTH / 2 && Math.abs(each.y - y) < HEIGHT / 2);
    if (node || zoom < READABLE) return node ? { node } : { group };
    const passes = ([a, b, c, d]) => {
      if (Math.min(a[1], b[1], d[1]) > y + 9 || Math.max(a[1], b[1], d[1]) < y - 9) return false;
      for (let t = 0; t <= 1; t += 0.025) {
        const at = (axis) => (1 - t) ** 3 * a[axis] + 3 * t * (1 - t) * ((1 - t) * b[axis] + t * c[axis]) + t ** 3 * d[axis];
        if (Math.hypot(at(0) - x, at(1) - y) * zoom < 7) return true;
      }
    };
    return { edge: this.scene.drawn?.find((edge) => !edge.proposed && passes(edge.curve)) };
  }
}
