# An Arena bot: it runs from bombs, blasts crates, and takes what they leave. docs/bots.md explains it.
import json, sys

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
def at(thing): return thing["x"], thing["y"]
def gap(a, b): return abs(a[0] - b[0]) + abs(a[1] - b[1])
def around(cell): return {way: (cell[0] + dx, cell[1] + dy) for way, (dx, dy) in STEPS.items()}
def burns(bomb, cell): return (bomb["x"] == cell[0] or bomb["y"] == cell[1]) and gap(at(bomb), cell) <= bomb["reach"]

def decide(seen):
    me = seen["fighters"][seen["seat"]]
    if me["state"] != "standing": return "stop"
    tiles = {(x, y): tile for y, row in enumerate(seen["tiles"]) for x, tile in enumerate(row)}
    free = {cell for cell in tiles if tiles[cell] not in ("wall", "crate", "crumbling", "slab", "curse", "ringA", "ringB")}
    free -= set(map(at, seen["bombs"] + seen["flames"]))
    def is_safe(cell): return not any(burns(bomb, cell) for bomb in seen["bombs"]) and cell not in map(at, seen["slabs"])
    def is_by_crate(cell): return any(tiles.get(other) == "crate" for other in around(cell).values())

    # The cells that it can walk to, nearest first, and the first step of the way to each.
    here = at(me)
    cells, first = [here], {here: "stop"}
    for cell in cells:
        for way, other in around(cell).items():
            if other in free and other not in first and (is_safe(other) or not is_safe(here)):
                cells.append(other)
                first[other] = way if cell == here else first[cell]

    if not is_safe(here): return first[next(filter(is_safe, cells), here)]
    # It wants elbow room, near the middle, and blasts crates for as long as it has too little.
    digs = len(cells) < 30 and me["bombs"] == me["mostBombs"]
    def is_spot(cell): return is_by_crate(cell) and any(not burns(dict(me, x=cell[0], y=cell[1]), far) for far in cells)
    def cost(cell): return gap(cell, (7, 6)) - (20 * is_spot(cell) if digs else 4 * len(free.intersection(around(cell).values())))
    goal = next((cell for cell in cells if tiles[cell] in ("bomb", "range", "shield")), min(cells, key=cost))
    return "bomb" if goal == here and digs and is_spot(goal) else first[goal]

for line in sys.stdin:
    print(decide(json.loads(line)), flush=True)
