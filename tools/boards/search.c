/* The searches that making a board repeats thousands of times. They only find candidates:
   what ships is proved in Python, by ideas.py and the game's own solver. */

#include "rules.h"

enum { POSITIONS = SPACES * SPACES * SPACES, MOST = 1 << 15, SLOTS = 4 * MOST, TOO_BIG = -1 };
enum { LEFT_BEHIND = 3, LED_AWAY = 2, DEEPEST = 8, DOOMED = 200 };

/* `back` is the way that would be a feint or a wait, and `still` counts each flame's idle steps. */
typedef struct { Position at; Space back, still[2]; short moves; } Node;

static Node nodes[MOST];
static struct { unsigned search, key, node; } slots[SLOTS];
static unsigned searches, heap[MOST];
static int count, queued, tried;

static int number(Position p) { return (p.dinosaur * SPACES + p.flame[0]) * SPACES + p.flame[1]; }

static void push(Node node, int greedy) {
    unsigned key = ((number(node.at) * 5 + node.back) * 4 + node.still[0]) * 4 + node.still[1];
    unsigned slot = key * 2654435761u >> 15;
    while (slots[slot].search == searches && slots[slot].key != key) slot = (slot + 1) % SLOTS;
    int is_known = slots[slot].search == searches;
    if (is_known && (greedy || nodes[slots[slot].node].moves <= node.moves)) return;
    slots[slot].search = searches, slots[slot].key = key, slots[slot].node = count;
    unsigned left = to_go[node.at.dinosaur];
    unsigned rank = ((greedy ? 0 : node.moves + left) * 256 + left) * MOST + count;
    nodes[count++] = node;
    int at = queued++;
    for (; at && heap[(at - 1) / 2] > rank; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at] = rank;
}

static Node pop(void) {
    unsigned top = heap[0], last = heap[--queued];
    int at = 0;
    for (int child; (child = 2 * at + 1) < queued; at = child) {
        child += child + 1 < queued && heap[child + 1] < heap[child];
        if (last <= heap[child]) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return nodes[top % MOST];
}

/* The two stones in the middle are no wall. */
static int is_behind_wall(int flame) {
    marks[homes[0] - 1] = marks[homes[1] + 1] = '.';
    int is_hidden = !sees(flame, goal);
    marks[homes[0] - 1] = marks[homes[1] + 1] = '#';
    return is_hidden;
}

/* Takes the step, unless it is refused, fatal or one of the things to do without. */
static int step(Node *node, int way, int without) {
    Position was = node->at;
    int space = beside[was.dinosaur][way], moved = 0;
    if (!can_walk(space) || way == node->back) return 0;
    tried++;
    if ((arrive(&node->at, space, without) && without & BLOCK) || is_caught(node->at)) return 0;
    for (int each = 0; each < 2; each++) {
        int flame = was.flame[each], stays = flame == node->at.flame[each];
        moved |= !stays;
        if (without & HIDE && space != goal && chase(was.dinosaur, flame).sees
            && !chase(space, flame).sees) return 0;
        if (!(without & LURE)) continue;
        if (space == goal && node->still[each] == LEFT_BEHIND
            && apart(flame, homes[each]) >= LED_AWAY && is_behind_wall(flame)) return 0;
        int is_blind = stays && !chase(space, flame).sees;
        node->still[each] = is_blind ? node->still[each] + (node->still[each] < LEFT_BEHIND) : 0;
    }
    int wet = is_water(space) || is_water(was.dinosaur);
    int no_return = (without & FEINT && moved && !wet) || (without & WAIT && is_water(space));
    node->back = no_return ? way ^ 1 : WAYS;
    node->moves += cost(space);
    return 1;
}

static int search(Position origin, int without, int greedy, int stops_at_goal) {
    searches++, count = queued = tried = 0;
    push((Node){origin, WAYS, {0, 0}, 1}, greedy);
    while (queued) {
        Node node = pop();
        if (node.at.dinosaur == goal && stops_at_goal) return node.moves;
        if (count > MOST - WAYS || (!greedy && node.moves > DOOMED)) return TOO_BIG;
        for (int way = 0; way < WAYS && node.at.dinosaur != goal; way++) {
            Node next = node;
            if (step(&next, way, without)) push(next, greedy);
        }
    }
    return 0;
}

/* The fewest moves that escape: 0 if none do, or TOO_BIG. */
int par(int without) { return search(first_position(without), without, 0, 1); }

/* Whether these steps escape. As in play, one that is refused costs nothing. */
int escapes_by(const char *ways, int steps) {
    Position p = first_position(0);
    for (int each = 0; each < steps && p.dinosaur != goal && !is_caught(p); each++) {
        int space = beside[p.dinosaur][(int)ways[each]];
        if (can_walk(space)) arrive(&p, space, 0);
    }
    return p.dinosaur == goal && !is_caught(p);
}

/* The most steps that a hint or the trapped check tries, from any of about `samples` positions.
   Stops at the first that is over `limit`. */
int most_work(int samples, int limit) {
    static Node reached[MOST];
    if (search(first_position(0), 0, 1, 0) == TOO_BIG) return limit + 1;
    int all = count, most = 0;
    memcpy(reached, nodes, all * sizeof *nodes);
    for (int each = 0; each < all && most <= limit; each += 1 + all / samples)
        for (int greedy = 0; greedy < 2; greedy++) {
            search(reached[each].at, 0, greedy, 1);
            if (tried > most) most = tried;
        }
    return most;
}

static int escapes_in(Position from, int legs, int last_way) {
    for (int way = 0; legs && way < WAYS; way++)
        for (Position p = from; way != last_way && can_walk(beside[p.dinosaur][way]);) {
            arrive(&p, beside[p.dinosaur][way], 0);
            if (is_caught(p)) break;
            if (p.dinosaur == goal || escapes_in(p, legs - 1, way)) return 1;
        }
    return 0;
}

int falls_to(int legs) { return escapes_in(first_position(0), legs, WAYS); }

/* The model player: tools/players/escape_plan.py, with the whole board in mind. */

static struct { unsigned trial; Space moves[DEEPEST]; } outlooks[POSITIONS];
static unsigned trials, dice;

static double chance(void) { return (dice = dice * 1664525u + 1013904223u) / 4294967296.0; }

static int outlook(Position p, int depth) {
    if (is_caught(p)) return DOOMED + 2 * depth;
    if (!depth || p.dinosaur == goal) return to_go[p.dinosaur];
    Space *kept = outlooks[number(p)].moves;
    if (outlooks[number(p)].trial != trials)
        outlooks[number(p)].trial = trials, memset(kept, 0, DEEPEST);
    if (kept[depth]) return kept[depth];
    int best = NONE;
    for (int way = 0; way < WAYS; way++) {
        Position next = p;
        if (!can_walk(beside[p.dinosaur][way])) continue;
        arrive(&next, beside[p.dinosaur][way], 0);
        int moves = cost(next.dinosaur) + outlook(next, depth - 1);
        if (moves < best) best = moves;
    }
    return kept[depth] = best;
}

int wins(int games, int look_ahead, int patience, double lapses, double whim, double boredom) {
    int won = 0, been[patience];
    trials++, dice = look_ahead;
    for (int game = 0; game < games; game++) {
        Position p = first_position(0);
        for (int steps = 0; steps < patience && p.dinosaur != goal && !is_caught(p); steps++) {
            been[steps] = number(p);
            int depth = chance() < lapses ? look_ahead / 2 : look_ahead;
            double best = 1e9;
            Position here = p;
            for (int way = 0; way < WAYS; way++) {
                Position next = here;
                if (!can_walk(beside[here.dinosaur][way])) continue;
                arrive(&next, beside[here.dinosaur][way], 0);
                double moves = cost(next.dinosaur) + outlook(next, depth - 1) + whim * chance();
                for (int then = 0; then < steps; then++) moves += boredom * (been[then] == number(next));
                if (moves < best) best = moves, p = next;
            }
        }
        won += p.dinosaur == goal && !is_caught(p);
    }
    return won;
}
