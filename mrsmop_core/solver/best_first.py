"""The search for a win: best first, and complete, so that running dry proves a loss."""

from heapq import heappop, heappush

from ..rules import Line, Position
from .disposal import Table
from .prices import STEP, price
from .space import COST, KEY, MOVE_BITS, MOVE_MASK, STAGE, TOPS, Node, Space, line_to
from .weights import Weights

# Entries of the queue that are not moves. No move has these codes, since they lift no card.
_SPLITS, _TICKET, _COUNT_MASK = 0, 16, 15
_LEVEL = price(30)


class _Stage:
    """Positions that differ only by moves that can be taken back. Each visit makes it dearer."""

    __slots__ = ("code", "fatigue", "lowest_cost", "queue", "ticket", "visits")

    def __init__(self, first_node: int, cost: float, fatigue: float) -> None:
        self.code = first_node << MOVE_BITS | _TICKET
        self.lowest_cost = cost
        self.fatigue = fatigue
        self.visits = 1
        self.queue: list[tuple[float, Node]] = []
        self.ticket = 0.0

    def new_ticket(self) -> float:
        """The entry that stands for this stage's best position. It voids the earlier ones."""
        self.ticket = (self.queue[0][0] + self.fatigue) // STEP * STEP + self.code
        return self.ticket


class BestFirst:
    def __init__(self, position: Position, weights: Weights) -> None:
        self.line: Line | None = None
        self.exhausted = False
        self.found_room = False  # some position had an empty column
        self.looked_at = 0
        self.nodes: list[Node] = []
        self._space = Space(weights, pile_moves=True)
        root = self._space.root(position)
        self._next: tuple[Node, _Stage | None, float] = root, None, 0.0
        self._path_costs: list[float] = []
        self._seen = {root[KEY]}
        self._waiting: list[float] = []  # each is a score + (node index << MOVE_BITS) + move code
        self._stages: dict[int, _Stage] = {}
        self._level_visits: dict[float, int] = {}

    @property
    def revisits(self) -> int:
        """How many expansions went to a stage that had been expanded before."""
        return len(self.nodes) - len(self._stages)

    @property
    def size(self) -> int:
        """Bytes in use, roughly, as measured in Pyodide."""
        columns = len(self._space.columns.known)
        return (
            290 * len(self._seen)
            + 22 * len(self._waiting)
            + 130 * len(self._stages)
            + 270 * columns
        )

    def tables(self) -> list[Table]:
        known = self._space.columns.known
        return [self._stages, self.nodes, self._path_costs, self._waiting, self._seen, known]

    def run(self, work: int) -> None:
        """Carry on until `work` more entries have left the queue, or the search has an answer."""
        nodes, path_costs, waiting, seen = self.nodes, self._path_costs, self._waiting, self._seen
        stages, level_visits, space = self._stages, self._level_visits, self._space
        single, follow = space.prices.single, space.follow
        node, stage, path_cost = self._next
        taken = 0
        while taken < work:
            if not node[KEY]:
                self.line = line_to(node)
                break
            index, cost = len(nodes), node[COST]
            nodes.append(node)
            path_costs.append(path_cost)
            if stage is None:
                fatigue = single.stage_visit + single.stage_doubling
                stages[node[STAGE]] = _Stage(index, cost, fatigue)
            else:
                if cost < stage.lowest_cost:
                    stage.lowest_cost = cost
                else:
                    stage.visits = visits = stage.visits + 1
                    stage.fatigue = single.stage_visit * visits
                    stage.fatigue += single.stage_doubling * visits.bit_length()
                if stage.queue:
                    heappush(waiting, stage.new_ticket())

            level = cost // _LEVEL
            level_visits[level] = crowd = level_visits.get(level, 0) + 1
            score, moves = space.whole_moves(node)
            score += path_cost + single.level_doubling * crowd.bit_length() + (index << MOVE_BITS)
            for move in moves:
                heappush(waiting, score + move)
            heappush(waiting, score + single.split + _SPLITS)

            while waiting:
                taken += 1
                score = heappop(waiting)
                code = int(score % STEP)
                parent = code >> MOVE_BITS
                if code & _COUNT_MASK:
                    child = follow(nodes[parent], code & MOVE_MASK, seen)
                    if child is None:
                        continue
                    node, stage = child, stages.get(child[STAGE])
                    if stage is None or node[COST] < stage.lowest_cost:
                        break
                    heappush(stage.queue, (score, node))
                    if stage.queue[0][1] is node:
                        heappush(waiting, stage.new_ticket())
                elif code & _TICKET:
                    stage = stages[nodes[parent][STAGE]]
                    if stage.ticket == score and stage.queue:
                        score, node = heappop(stage.queue)
                        parent = int(score % STEP) >> MOVE_BITS
                        break
                else:
                    for move in space.split_moves(nodes[parent]):
                        heappush(waiting, score + move)
            else:
                self.exhausted = True
                break
            path_cost = path_costs[parent] + single.move
        self.looked_at += taken
        self.found_room = self.found_room or 0 in node[TOPS]
        self._next = node, stage, path_cost
