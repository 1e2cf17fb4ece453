// Where concepts stand. Each unit is laid out by itself, so a decision moves little and the work grows in step with the graph.

export const WIDTH = 160, HEIGHT = 44; // of a concept
const CELL = { x: 176, y: 72 }, PAD = 12, HEAD = 38, GAP = 28;
const MAX_NEIGHBOURS = 16; // on each side of the concept in focus

/** Units as boxes in teaching order; within each, a concept stands below those that it builds on. */
export function wholeLayout(concepts, links, units, aspect) {
  const nodes = new Map(concepts.map((concept) => [concept.key, { ...concept, above: [], degree: 0 }]));
  const edges = joined(links, nodes), members = new Map([...units.keys()].map((key) => [key, []]));
  for (const node of nodes.values()) (members.get(node.unit) ?? members.set(node.unit, []).get(node.unit)).push(node);
  for (const { from, to, kind } of edges) {
    from.degree++, to.degree++;
    if (from.unit === to.unit && kind === "prerequisite") to.above.push(from);
  }
  const groups = [...members].filter(([, own]) => own.length).map(([key, own]) => ({ key, title: units.get(key) ?? "", own, ...arrange(own) }));
  // Of a few widths for the shelves, the one that fills the screen best.
  const area = groups.reduce((sum, group) => sum + (group.w + GAP) * (group.h + GAP), 0);
  const limits = [0.8, 0.9, 1, 1.1, 1.2, 1.35, 1.5].map((share) => share * Math.sqrt(area * aspect));
  const extent = (limit) => { const { w, h } = shelve(groups, limit); return Math.max(w, h * aspect); };
  const size = shelve(groups, limits.reduce((best, limit) => (extent(limit) < extent(best) ? limit : best)));
  for (const group of groups) for (const node of group.own) Object.assign(node, { x: node.x + group.x, y: node.y + group.y });
  return { nodes, edges, groups, box: { x: 0, y: 0, ...size } };
}

function joined(links, nodes) {
  return links.map((link) => ({ ...link, from: nodes.get(link.ends[0]), kind: link.ends[1], to: nodes.get(link.ends[2]) })).filter((edge) => edge.from && edge.to);
}

function arrange(own) {
  for (const start of own) { // depth first without recursion, since a chain may be thousands long; a cycle is cut where it closes
    for (const stack = [start]; stack.length;) {
      const node = stack.at(-1), next = node.above.find((each) => !each.seen);
      node.seen = true;
      if (next) stack.push(next);
      else stack.pop().depth = Math.max(-1, ...node.above.map((each) => each.depth ?? -1)) + 1;
    }
  }
  const columns = own.length < 3 ? 1 : Math.ceil(Math.sqrt(own.length / 1.7)), rows = [];
  const linked = new Set(own.flatMap((node) => (node.above.length ? [node, ...node.above] : [])));
  // Each takes the free cell nearest below its prerequisites; those with none to mind fill the gaps.
  for (const node of [...[...linked].sort((a, b) => a.depth - b.depth), ...own.filter((each) => !linked.has(each))]) {
    const placed = node.above.filter((each) => each.row !== undefined);
    const wish = placed.length ? placed.reduce((sum, each) => sum + each.column, 0) / placed.length : linked.has(node) ? (columns - 1) / 2 : 0;
    let row = Math.max(-1, ...placed.map((each) => each.row)) + 1;
    while (!(rows[row] ??= [...Array(columns).keys()]).length) row++;
    const column = rows[row].reduce((best, each) => (Math.abs(each - wish) < Math.abs(best - wish) ? each : best));
    rows[row].splice(rows[row].indexOf(column), 1);
    Object.assign(node, { row, column });
  }
  const used = [...new Set(own.map((node) => node.column))].sort((a, b) => a - b);
  for (const node of own) Object.assign(node, { x: PAD + WIDTH / 2 + used.indexOf(node.column) * CELL.x, y: HEAD + HEIGHT / 2 + node.row * CELL.y });
  return { w: 2 * PAD + WIDTH + (used.length - 1) * CELL.x, h: HEAD + HEIGHT + PAD + (rows.length - 1) * CELL.y };
}

function shelve(groups, limit) {
  let x = 0, y = 0, w = 0, h = 0;
  for (const group of groups) {
    if (x && x + group.w > limit) [x, y] = [0, h + GAP];
    Object.assign(group, { x, y });
    [w, h] = [Math.max(w, x + group.w), Math.max(h, y + group.h)];
    x += group.w + GAP;
  }
  return { w, h };
}

/** What leads to the concept on one side, and what it leads to on the other: left and right or, if narrow, above and below. */
export function focusLayout(centre, links, conceptOf, narrow) {
  const nodes = new Map([[centre.key, { ...centre, x: 0, y: 0 }]]), sides = [[], []], limit = narrow ? 4 : MAX_NEIGHBOURS;
  const own = links.filter(({ ends }) => ends[0] === centre.key || ends[2] === centre.key), left = new Set();
  for (const { ends: [head, kind, tail] } of own) {
    const key = head === centre.key ? tail : head;
    const side = sides[kind === "related" ? Number(sides[1].length <= sides[0].length) : Number(head === centre.key)];
    if (nodes.has(key)) continue;
    if (side.length < limit) side.push(nodes.set(key, { ...conceptOf(key) }).get(key));
    else left.add(key);
  }
  // A neighbour with two links needs room for both of their labels.
  const room = (node) => 52 + 18 * (own.filter(({ ends }) => ends[0] === node.key || ends[2] === node.key).length - 1);
  sides.forEach((side, after) => {
    const sign = after ? 1 : -1, height = side.reduce((sum, node) => sum + room(node), 0);
    let used = 0;
    for (const node of side) {
      const middle = (used += room(node)) - room(node) / 2;
      Object.assign(node, narrow ? { x: 172, y: sign * (30 + middle) } : { x: sign * 310, y: middle - height / 2 });
    }
  });
  // The rest of a conflict's circle stands beyond the neighbours.
  const beyond = [...new Set(links.filter((link) => link.bad).flatMap(({ ends }) => [ends[0], ends[2]]))].filter((key) => !nodes.has(key));
  const bottom = Math.max(...[...nodes.values()].map((node) => node.y));
  beyond.forEach((key, at) => nodes.set(key, { ...conceptOf(key), ...(narrow ? { x: 400, y: (at - (beyond.length - 1) / 2) * 70 } : { x: 0, y: bottom + 80 * (at + 1) }) }));
  const edges = joined([...new Set([...own, ...links.filter((link) => link.bad)])], nodes), twins = new Map();
  for (const edge of edges) {
    const id = [edge.from.key, edge.to.key].sort().join(" ");
    twins.set(id, (twins.get(id) ?? -1) + 1);
    Object.assign(edge, { centre: [edge.from, edge.to].find((node) => node.key === centre.key), narrow, twin: twins.get(id) });
  }
  const [xs, ys] = ["x", "y"].map((axis) => [...nodes.values()].map((node) => node[axis]));
  const x = Math.min(...xs) - WIDTH / 2, y = Math.min(...ys) - HEIGHT / 2, more = [...left].filter((key) => !nodes.has(key)).length;
  const box = { x, y, w: Math.max(...xs) + WIDTH / 2 - x, h: Math.max(...ys) + HEIGHT / 2 - y + (more ? 24 : 0) };
  return { nodes, edges, groups: [], box, more };
}

/** The four points of a link's Bézier curve, from the side of one concept to the side of the other. */
export function curveOf({ from, to, centre, narrow, twin = 0 }) {
  if (centre) {
    const other = centre === from ? to : from, across = Math.sign(other.x), down = Math.sign(other.y);
    const end = [other.x - across * WIDTH / 2, other.y + twin * 14];
    const start = narrow ? [4 - Math.min(68, Math.abs(other.y) * 0.26) + twin * down * -11, down * HEIGHT / 2] : [across * WIDTH / 2, 17 * Math.tanh(other.y / 150) + twin * 10];
    const points = narrow ? [start, [start[0], end[1]], [start[0], end[1]], end] : [start, [start[0] + across * 45, start[1]], [end[0] - across * 150, end[1]], end];
    return centre === from ? points : points.reverse();
  }
  const dx = to.x - from.x, dy = to.y - from.y, across = Math.sign(dx), down = Math.sign(dy);
  if (!dy) { // in one row: an arch, so that it passes no concept between them
    const y = from.y - HEIGHT / 2, start = from.x + across * 50, end = to.x - across * 50;
    return [[start, y], [start + across * 10, y - 26], [end - across * 10, y - 26], [end, y]];
  }
  const slant = Math.max(-48, Math.min(48, dx / 6)), bend = Math.min(70, (Math.abs(dy) - HEIGHT) / 2) * down;
  const start = [from.x + slant, from.y + down * HEIGHT / 2], end = [to.x - slant, to.y - down * HEIGHT / 2];
  // Down one column past other concepts, it swings out so as not to seem to join them.
  const swing = !dx && Math.abs(dy) > CELL.y ? 120 : dx / 8;
  return [start, [start[0] + swing, start[1] + bend / (dx ? 1 : 4)], [end[0] + (dx ? -swing : swing), end[1] - bend / (dx ? 1 : 4)], end];
}
